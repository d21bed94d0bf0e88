/** Reads the rules and variables of a Makefile. Both sides of a conditional count, and functions are left as text. */

/** In the order in which Make looks for them. */
export const makefileNames: ReadonlyArray<string> = ["GNUmakefile", "makefile", "Makefile"]

interface Rule {
  readonly prerequisites: Array<string>
  readonly recipe: Array<string>
}

export interface Makefile {
  readonly rules: ReadonlyMap<string, Rule>
  readonly defaultGoal: string | null
  readonly includes: ReadonlyArray<string>
  /** Replaces the variables that the file sets. */
  expand(text: string): string
}

const expansionRounds = 4
const mostExpandedLength = 16_384
const mostTargetsInRule = 16

export const looksLikeFile = (target: string): boolean => /[./]/.test(target)

const wordsOf = (text: string): Array<string> => text.split(/\s+/).filter((word) => word !== "")

export const parseMakefile = (text: string): Makefile => {
  const rules = new Map<string, Rule>()
  const variables = new Map([["MAKE", "make"]])
  const includes: Array<string> = []
  const expand = (line: string): string => {
    let room = mostExpandedLength
    const value = (reference: string, name: string): string => {
      const found = variables.get(name) ?? reference
      return (room -= found.length) < 0 ? reference : found
    }
    for (let round = 0; round < expansionRounds; round++) line = line.replace(/\$[({]([\w.-]+)[)}]/g, value)
    return line
  }
  let current: ReadonlyArray<Rule> = []
  for (const raw of text.replaceAll("\\\n", " ").split("\n")) {
    if (raw.startsWith("\t")) {
      if (!/^\s*(?:@?#|$)/.test(raw)) for (const rule of current) rule.recipe.push(raw.trim())
      continue
    }
    const line = raw.replace(/#.*/, "").trim()
    const assignment = /^(?:(?:export|override)\s+)?([\w.-]+)\s*(:{0,3}|[?+!])=(.*)/.exec(line)
    const colon = line.indexOf(":")
    if (assignment !== null) {
      const [, name = "", operator, value = ""] = assignment
      if (operator === "+") variables.set(name, `${variables.get(name) ?? ""} ${value.trim()}`)
      else if (operator !== "?" || !variables.has(name)) variables.set(name, value.trim())
      current = []
    } else if (/^[-s]?include\s/.test(line)) {
      for (const path of wordsOf(expand(line)).slice(1)) includes.push(path)
    } else if (colon > 0 && !/^(?:ifn?(?:eq|def)|else)\b/.test(line)) {
      const [needs = "", ...inline] = line.slice(colon).replace(/^:+/, "").split(";")
      const targets = wordsOf(expand(line.slice(0, colon))).slice(0, mostTargetsInRule)
      current = targets.map((target) => {
        const rule = rules.getOrInsert(target, { prerequisites: [], recipe: [] })
        for (const need of wordsOf(needs)) rule.prerequisites.push(need)
        if (inline.length > 0) rule.recipe.push(inline.join(";").trim())
        return rule
      })
    }
  }
  const defaultGoal = variables.get(".DEFAULT_GOAL") ?? [...rules.keys()].find((target) => !/^\.|%/.test(target))
  return { rules, defaultGoal: defaultGoal ?? null, includes, expand }
}

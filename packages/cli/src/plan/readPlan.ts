/** Reads a plan file in YAML or JSON, and finds the line and column that a fault in it is about. */
import { readFileSync } from "node:fs"
import { relative } from "node:path"
import { decoder } from "@reeve/core"
import * as Result from "effect/Result"
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument, visit } from "yaml"
import { type CliError, usageError } from "../exit.ts"
import { PlanFile } from "./PlanFile.ts"

export interface ReadPlan {
  readonly plan: PlanFile
  /** Core's refusal of the plan, with its place in the file where that can be told. */
  readonly locate: (message: string) => CliError
}

const decodePlan = decoder(PlanFile, "The plan")

/** For a message that starts with a field, such as `steps[2].name is empty`: that key, or the nearest thing that is there. */
function nodeOfField(document: Document, message: string): Node | undefined {
  const [field = ""] = /^.*?(?= is not a known field)|^\S*?(?=:? )/.exec(message) ?? []
  let found: Node | undefined
  let inside: unknown = document.contents
  for (const part of field.match(/[^.[\]]+/g) ?? []) {
    const pair = isMap(inside) ? inside.items.find(({ key }) => isScalar(key) && String(key.value) === part) : undefined
    const place = isSeq(inside) ? inside.items[Number(part)] : pair?.key
    if (!isNode(place)) break
    found = place
    inside = pair ? pair.value : place
  }
  return found
}

/** For a message that quotes a step's name, and perhaps then a value in that step, such as a dependency. */
function nodeOfStep(document: Document, message: string): Node | undefined {
  const [name, value] = (message.match(/"(?:[^"\\]|\\.)*"/g) ?? []).map((text) => text.slice(1, -1))
  const spelled = (text: unknown): string => JSON.stringify(String(text)).slice(1, -1)
  const steps = document.get("steps")
  const step = (isSeq(steps) ? steps.items : []).filter(isMap).findLast((item) => spelled(item.get("name")) === name)
  let found: Node | undefined = step?.get("name", true)
  visit(step ?? null, {
    Scalar(key, node) {
      if (key !== "key" && spelled(node.value) === value) found = node
    }
  })
  return found
}

/** The rest of the line, with any space that only looks like one spelled out. */
function excerptAt(text: string, offset: number): string {
  const [rest = ""] = text.slice(offset, offset + 40).split("\n")
  const spelled = rest.replaceAll(
    /[^\S ]/g,
    (space) => `<U+${space.charCodeAt(0).toString(16).padStart(4, "0").toUpperCase()}>`
  )
  return rest === "" ? "" : `, at "${spelled}". A plan file is plain YAML or JSON.`
}

function textOf(file: string, shown: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file))
  } catch (error) {
    if (error instanceof TypeError) throw usageError(`${shown} is not UTF-8 text. Save it as UTF-8.`)
    throw usageError(`The plan ${shown} could not be read. ${error instanceof Error ? error.message : ""}`)
  }
}

export function readPlan(file: string): ReadPlan {
  const nearby = relative(".", file)
  const shown = nearby.startsWith("..") ? file : nearby
  const lineCounter = new LineCounter()
  // JSON is YAML too. YAML counts a lone carriage return as a line break, which its parser does not.
  const text = textOf(file, shown).replaceAll(/\r\n?/g, "\n")
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true })
  const at = (offset: number | undefined, message: string): CliError => {
    const { line, col } = lineCounter.linePos(offset ?? 0)
    return usageError(offset === undefined ? message : `${shown}:${line}:${col}: ${message}`)
  }
  const nodeOf = (message: string): Node | undefined => nodeOfField(document, message) ?? nodeOfStep(document, message)

  const [broken] = [...document.errors, ...document.warnings]
  if (broken?.code === "MULTIPLE_DOCS") {
    throw at(broken.pos[0], "A plan file holds one document, but another starts here.")
  }
  if (broken) throw at(broken.pos[0], broken.message + excerptAt(text, broken.pos[0]))
  if (!isMap(document.contents)) throw at(0, "A plan is a mapping with a list of steps under the key `steps`.")
  const value = Result.getOrThrowWith(
    Result.try((): unknown => document.toJS()),
    (error) => at(0, error instanceof Error ? error.message : String(error))
  )
  const plan = Result.getOrThrowWith(decodePlan(value), ({ message }) => at(nodeOf(message)?.range?.[0] ?? 0, message))
  if (plan.steps.length === 0) throw at(nodeOf("steps is empty")?.range?.[0], "steps is empty. A plan needs a step.")
  return { plan, locate: (message) => at(nodeOf(message)?.range?.[0], message) }
}

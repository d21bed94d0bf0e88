/** What an agent may run unasked, and how anything else is put to a person. */
import { createHash } from "node:crypto"
import type { Patience, Turn } from "@reeve/core"
import * as Effect from "effect/Effect"

/** What happens to an action outside what was allowed: it becomes an approval, or it is refused at once. */
export type Permissions = "ask" | "deny"

export type Verdict =
  | { readonly type: "allowed" }
  /** `refused` by a rule, `denied` by a person, or `pending` until a later turn. `message` is for the agent. */
  | { readonly type: "refused" | "denied" | "pending"; readonly message: string }

interface Request {
  readonly tool: string
  /** The shell command, when it is one. */
  readonly command: string | undefined
  readonly input: unknown
}

/** These stay within the step's own worktree and branch. */
const localGit = ["git add", "git rm", "git mv", "git restore", "git commit"]

/** Words that mean only themselves, to a shell and in an agent's permission rules. */
const plainWords = /^[\p{L}\p{N}_ ./:=@+-]{1,200}$/u

const partsOf = (command: string): ReadonlyArray<string> => command.split("&&").map((part) => part.trim())

/** The commands that a worker may run with any arguments. */
export function allowedPrefixes({ commands }: Turn): ReadonlyArray<string> {
  const parts = commands.map(partsOf).filter((all) => all.every((part) => plainWords.test(part)))
  return [...new Set([...parts.flat(), ...localGit])]
}

/** These only look, or only make empty files. */
const harmless = "ls, pwd, cat, head, tail, wc, echo, mkdir, touch, git status, git diff, git log, git show".split(", ")

const leavesFolder = /(^| |=| -\w+)(\/|\.\.($|[ /]))|\/\.\.($|[ /])/

/** For agents with no rules of their own: true for allowed and harmless commands that name no path outside the folder. */
export function isRoutine(turn: Turn, command: string): boolean {
  const prefixes = [...allowedPrefixes(turn), ...harmless]
  const parts = command.replaceAll(/ 2>&1(?= |$)/g, "").split(/&&|\|/)
  return parts.every((untrimmed) => {
    const part = untrimmed.trim()
    const fits = (prefix: string): boolean =>
      `${part} `.startsWith(`${prefix} `) && !leavesFolder.test(part.slice(prefix.length))
    return plainWords.test(part) && prefixes.some(fits)
  })
}

const longestAction = 240
const longestDetail = 16_000

/** A decision is kept under its action, so two requests that differ anywhere must differ here. */
function describe({ tool, command, input }: Request): { readonly action: string; readonly detail: string } {
  const whole = command === undefined ? `Use ${tool} with ${JSON.stringify(input)}` : `Run ${command}`
  const digest = createHash("sha256").update(whole).digest("hex").slice(0, 32)
  const action = whole.length <= longestAction ? whole : `${whole.slice(0, longestAction).toWellFormed()}… (${digest})`
  return { action, detail: whole }
}

const refused = (message: string): Verdict => ({ type: "refused", message })

export function decide(
  turn: Turn,
  request: Request,
  permissions: Permissions,
  patience: Patience
): Effect.Effect<Verdict> {
  if (turn.readOnly) return Effect.succeed(refused("This role may only read its folder."))
  if (turn.commands.some((allowed) => allowed.trim() === request.command?.trim())) {
    return Effect.succeed({ type: "allowed" })
  }
  if (permissions === "deny") return Effect.succeed(refused("That is not allowed here. Find another way."))
  const input = describe(request)
  if (input.detail.length > longestDetail) {
    return Effect.succeed(refused("That needs a person's approval, and is too long for them to read. Make it shorter."))
  }
  return Effect.match(turn.tools.requestPermission(input, patience), {
    onFailure: (error) => refused(`Permission could not be asked for: ${error.message}`),
    onSuccess: ({ status, response }): Verdict => {
      if (status === "approved") return { type: "allowed" }
      if (status !== "pending") {
        return { type: "denied", message: `The person in charge did not allow that. ${response ?? ""}`.trim() }
      }
      const message = "Still waiting for permission: end your turn now. You will be resumed with the decision."
      return { type: "pending", message }
    }
  })
}

/** What an agent may run unasked, and how anything else is put to a person. */
import { createHash } from "node:crypto"
import type { Patience, Turn } from "@reeve/core"
import * as Effect from "effect/Effect"

/** What happens to an action outside what was allowed: it becomes an approval, or it is refused at once. */
export type Permissions = "ask" | "deny"

export type Verdict =
  | { readonly type: "allowed" }
  /** `message` is for the agent. `pending` means that it should end its turn, to be resumed with the decision. */
  | { readonly type: "denied" | "pending"; readonly message: string }

export interface Request {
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

function isAllowed(turn: Turn, command: string): boolean {
  if (turn.commands.some((allowed) => allowed.trim() === command.trim())) return true
  const prefixes = allowedPrefixes(turn)
  return partsOf(command).every(
    (part) => plainWords.test(part) && prefixes.some((prefix) => `${part} `.startsWith(`${prefix} `))
  )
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

const denied = (message: string): Verdict => ({ type: "denied", message })

export function decide(
  turn: Turn,
  request: Request,
  permissions: Permissions,
  patience: Patience
): Effect.Effect<Verdict> {
  if (turn.readOnly) return Effect.succeed(denied("This role may only read its folder."))
  if (request.command !== undefined && isAllowed(turn, request.command)) return Effect.succeed({ type: "allowed" })
  if (permissions === "deny") return Effect.succeed(denied("That is not allowed here. Find another way."))
  const input = describe(request)
  if (input.detail.length > longestDetail) {
    return Effect.succeed(denied("That needs a person's approval, and is too long for them to read. Make it shorter."))
  }
  return Effect.match(turn.tools.requestPermission(input, patience), {
    onFailure: (error) => denied(`Permission could not be asked for: ${error.message}`),
    onSuccess: ({ status, response }): Verdict => {
      if (status === "approved") return { type: "allowed" }
      if (status !== "pending") return denied(`The person in charge did not allow that. ${response ?? ""}`.trim())
      const message = "Still waiting for permission: end your turn now. You will be resumed with the decision."
      return { type: "pending", message }
    }
  })
}

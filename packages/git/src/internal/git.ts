/**
 * Runs git so that it cannot prompt, run a hook, sign, or be led to another repository by the host's environment.
 * It waits out the locks that parallel steps meet, and clears those that a crash left on Reeve's own refs.
 */
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { spawn } from "node:child_process"
import { existsSync, statSync } from "node:fs"
import { devNull } from "node:os"
import type { Readable, Writable } from "node:stream"
import { setTimeout as sleep } from "node:timers/promises"
import { type Call, disk, failure, refusal } from "./failure.ts"
import { removeAll } from "./paths.ts"

/** Where git runs: a repository, a step's folder, or either with an index of its own. */
export interface Git {
  readonly cwd: string
  readonly env: Readonly<Record<string, string>>
  readonly config?: ReadonlyArray<string>
}

interface RunOptions {
  readonly input?: string | Buffer | Readable
  /** Takes what git prints, in place of `stdout`. */
  readonly output?: Writable
  /** Exit codes besides 0 that are an answer and not a failure. */
  readonly accept?: ReadonlyArray<number>
  /** Git is stopped once it has printed more than this. */
  readonly maxBytes?: number
}

interface Output {
  readonly code: number
  readonly stdout: Buffer
  readonly stderr: string
}

const overrides = [
  `core.hooksPath=${devNull}`,
  "core.fsmonitor=false",
  "core.sparseCheckout=false",
  "core.splitIndex=false",
  "core.ignoreStat=false",
  "core.safecrlf=false",
  "core.quotePath=false",
  // The journal names commits, so they must be on disk before it does.
  "core.fsync=objects,reference",
  "core.fsyncMethod=batch",
  "i18n.commitEncoding=UTF-8",
  "i18n.logOutputEncoding=UTF-8",
  "log.showSignature=false",
  "submodule.recurse=false",
  "gc.auto=0",
  "maintenance.auto=false",
  "protocol.ext.allow=never",
  "http.lowSpeedLimit=1",
  "http.lowSpeedTime=120"
]

/** The variables that say how to reach a server or who the user is. Git's others name a repository or alter output. */
const inherited =
  /^(?!GIT_)|^GIT_(SSH|SSL_|PROXY_|HTTP_|LFS_|EXEC_PATH|CEILING_|ALLOW_PROTOCOL|CONFIG_(?!PARAMETERS)|\w+_(NAME|EMAIL)$)/

const environment = (git: Git): NodeJS.ProcessEnv => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => inherited.test(name))),
  LC_ALL: "C",
  GIT_OPTIONAL_LOCKS: "0",
  GIT_LITERAL_PATHSPECS: "1",
  GIT_TERMINAL_PROMPT: "0",
  GIT_ASKPASS: "",
  SSH_ASKPASS_REQUIRE: "never",
  GCM_INTERACTIVE: "never",
  ...git.env
})

const timeoutMilliseconds = 60 * 60_000

/** The group may have ended by itself a moment ago. */
const endGroup = Option.liftThrowable((leader: number) => process.kill(-leader))

const runOnce = (git: Git, args: ReadonlyArray<string>, options: RunOptions): Call<Output> =>
  Effect.callback((resume) => {
    const { input, output, maxBytes = Infinity } = options
    const config = [...overrides, ...(git.config ?? [])].flatMap((setting) => ["-c", setting])
    // In a session of its own git has no terminal, so ssh cannot ask for a passphrase either.
    const child = spawn("git", [...config, ...args], { cwd: git.cwd, env: environment(git), detached: true })
    const stop = (): void => {
      if (child.pid !== undefined && child.exitCode === null && child.signalCode === null) endGroup(child.pid)
    }
    const timer = setTimeout(stop, timeoutMilliseconds)
    const chunks: Array<Buffer> = []
    let bytes = 0
    let stderr = ""
    child.on("error", (error: NodeJS.ErrnoException) => {
      clearTimeout(timer)
      const absent = error.code === "ENOENT" && existsSync(git.cwd)
      const advice = "git is not installed, or is not on PATH. Install git 2.38 or newer."
      resume(Effect.fail(absent ? refusal(advice) : failure(`Could not run git in ${git.cwd}: ${error.message}`, true)))
    })
    if (child.pid === undefined) return Effect.void
    const gather = (chunk: Buffer): void => {
      chunks.push(chunk)
      if ((bytes += chunk.length) > maxBytes) stop()
    }
    if (output) child.stdout.pipe(output)
    else child.stdout.on("data", gather)
    child.stderr.setEncoding("utf8").on("data", (text: string) => (stderr = (stderr + text).slice(-4000)))
    // Git may end without reading its input; the exit code then tells why.
    child.stdin.on("error", () => {})
    if (typeof input === "object" && "pipe" in input) input.pipe(child.stdin)
    else child.stdin.end(input)
    const closed = new Promise<void>((resolve) => {
      child.on("close", (code) => {
        clearTimeout(timer)
        resolve()
        resume(Effect.succeed({ code: bytes > maxBytes ? 0 : (code ?? -1), stdout: Buffer.concat(chunks), stderr }))
      })
    })
    return Effect.promise(() => (stop(), child.stdout.destroy(), closed))
  })

/** A lock is held, or one of the user's worktrees was read while half made or half removed. */
const contended = /\.lock': File exists|(failed to read|Invalid path|could not create directory).*worktrees/
const ownLock = /Unable to create '(.*\/refs\/(?:heads\/)?reeve[/-].*\.lock)': File exists/
const staleLockMilliseconds = 2000
const attempts = 12

const needsPerson =
  /Authentication failed|could not read (Username|Password)|Permission denied|Permission to .* denied|error: 40[134]|repository.* not found|not appear to be a git repo|Host key verification|remote rejected|not allowed/i

export const run = Effect.fnUntraced(function* (git: Git, args: ReadonlyArray<string>, options: RunOptions = {}) {
  for (let attempt = 1; ; attempt++) {
    const output = yield* runOnce(git, args, options)
    const waits = output.code !== 0 && contended.test(output.stderr)
    if (!waits && (output.code === 0 || options.accept?.includes(output.code))) return output
    if (!waits || attempt === attempts) {
      const reason = output.stderr.trim() || (output.code < 0 ? "it was stopped" : `exit code ${output.code}`)
      return yield* failure(`git ${args[0]} failed: ${reason}`, waits || !needsPerson.test(reason))
    }
    const lock = ownLock.exec(output.stderr)?.[1]
    const since = lock && (yield* disk(async () => statSync(lock, { throwIfNoEntry: false })?.mtimeMs))
    if (lock && since && Date.now() - since > staleLockMilliseconds) yield* removeAll([lock])
    // The wait is for another process, so it is in real time even under a test clock.
    else yield* Effect.promise(() => sleep(attempt * (30 + Math.random() * 30)))
  }
})

export const text = (git: Git, args: ReadonlyArray<string>, options?: RunOptions): Call<string> =>
  Effect.map(run(git, args, options), ({ stdout }) => stdout.toString().replace(/\n$/, ""))

export const lines = (git: Git, args: ReadonlyArray<string>, options?: RunOptions): Call<Array<string>> =>
  Effect.map(text(git, args, options), (output) => (output === "" ? [] : output.split("\n")))

export const withEnv = (git: Git, env: Git["env"]): Git => ({ ...git, env: { ...git.env, ...env } })

export const asLines = (items: ReadonlyArray<string>): string => items.map((item) => `${item}\n`).join("")

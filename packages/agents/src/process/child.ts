/** Starts a program for a run. When it exits, its scope closes or this process dies, all that it started ends too. */
import { spawn } from "node:child_process"
import { once } from "node:events"
import { PassThrough, type Readable, type Writable } from "node:stream"
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises"
import * as NodeStream from "@effect/platform-node/NodeStream"
import * as Data from "effect/Data"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import type { Variables } from "./environment.ts"
import { type Guard, startGuard } from "./guarding.ts"
import { endTree, newMark } from "./tree.ts"

export interface Launch {
  readonly runId: string
  /** The program and its arguments. */
  readonly argv: readonly [string, ...Array<string>]
  readonly folder: string
  /** The program's whole environment. */
  readonly variables: Variables
  /** All of its standard input. Without it, `Child.stdin` stays open. */
  readonly input?: string
}

export interface Ending {
  readonly code: number | null
  readonly signal: NodeJS.Signals | null
}

export interface Child {
  readonly stdin: Writable
  /** The program waits while these are not read. They end once it and its descendants have. */
  readonly stdout: Stream.Stream<string>
  readonly stderr: Stream.Stream<string>
  /** Waits until the program has exited and its descendants are dead. */
  readonly ended: Effect.Effect<Ending>
  /** Ends the program and its descendants, and waits until they are dead. */
  readonly stop: Effect.Effect<void>
}

export class LaunchError extends Data.TaggedError("LaunchError")<{
  readonly message: string
  /** True when the machine was short of something, false when the program or its arguments are at fault. */
  readonly retryable: boolean
}> {}

export const shell = (command: string): Launch["argv"] => ["/bin/sh", "-c", command]

/** The shell's exit codes for a command that is not executable and for one that does not exist. */
export const couldNotRun = ({ code }: Ending): boolean => code === 126 || code === 127

const lastOutputMillis = 500
const lastOutputBytes = 16 * 1024 * 1024

interface Relay {
  readonly text: Stream.Stream<string>
  /** Takes in what is still in the pipe and closes it, even if a process that escaped holds it open. */
  finish(): Promise<void>
}

/** Node discards a child's unread output when it exits, so the pipe is read from the start, into a bounded buffer. */
function relay(pipe: Readable): Relay {
  const buffer = new PassThrough({ encoding: "utf8" })
  const closed = new Promise<void>((resolve) => pipe.once("close", resolve)).then(() => void buffer.end())
  pipe.on("error", () => {}).pipe(buffer, { end: false })
  return {
    text: Stream.orDie(NodeStream.fromReadable<string>({ evaluate: () => buffer, closeOnDone: false })),
    finish: async () => {
      pipe.unpipe(buffer)
      pipe.on("data", (bytes) => (buffer.writableLength < lastOutputBytes ? buffer.write(bytes) : pipe.destroy()))
      pipe.resume()
      await Promise.race([closed, sleep(lastOutputMillis, undefined, { ref: false }).then(() => nextTurn())])
      pipe.destroy()
    }
  }
}

async function start(request: Launch, mark: string, guard: Guard): Promise<Child> {
  const {
    argv: [program, ...args],
    folder,
    variables,
    input
  } = request
  const child = spawn(program, args, { cwd: folder, env: { ...variables, PWD: folder, [mark]: "1" }, detached: true })
  await once(child, "spawn")
  guard.watch(child.pid)
  const [stdout, stderr] = [relay(child.stdout), relay(child.stderr)]
  // A program is free to exit without reading its input.
  child.stdin.on("error", () => {})
  if (input !== undefined) child.stdin.end(input)

  let stopping: Promise<void> | undefined
  const stop = (): Promise<void> =>
    (stopping ??= endTree(mark, child.pid).finally(() => {
      child.stdin.destroy()
      return Promise.all([stdout.finish(), stderr.finish()])
    }))
  const exited = new Promise<Ending>((resolve) => child.once("exit", (code, signal) => resolve({ code, signal })))
  // A failure to stop surfaces where `stop` is waited for.
  exited.then(stop).catch(() => {})
  return {
    stdin: child.stdin,
    stdout: stdout.text,
    stderr: stderr.text,
    ended: Effect.promise(() => exited.finally(stop)),
    stop: Effect.promise(stop)
  }
}

function launchError({ argv: [program], folder }: Launch, cause: unknown): LaunchError {
  const reason = cause instanceof Error ? cause.message : String(cause)
  const retryable = /\b(EAGAIN|EMFILE|ENFILE|ENOMEM|ETXTBSY)\b/.test(reason)
  return new LaunchError({ message: `Could not start ${program} in ${folder}: ${reason}`, retryable })
}

export const launch = Effect.fnUntraced(function* (request: Launch): Effect.fn.Return<Child, LaunchError, Scope.Scope> {
  const mark = newMark(request.runId)
  const starting = <A>(begin: () => Promise<A>): Effect.Effect<A, LaunchError> =>
    Effect.tryPromise({ try: () => begin(), catch: (cause) => launchError(request, cause) })
  const guard = yield* Effect.acquireRelease(
    starting(() => startGuard(mark)),
    (started) => Effect.sync(() => started.dismiss())
  )
  return yield* Effect.acquireRelease(
    starting(() => start(request, mark, guard)),
    (child) => child.stop
  )
})

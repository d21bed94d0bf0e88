/** The real engine on in-memory storage and virtual time, for testing one's own orchestration. */
import * as Context from "effect/Context"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Layer from "effect/Layer"
import * as Scope from "effect/Scope"
import type { Directive, DirectiveInput } from "../model/directive.ts"
import type { Notice } from "../model/notice.ts"
import { AgentRunner, routeByRole, type TurnRequest } from "../ports/AgentRunner.ts"
import { Notifier } from "../ports/Notifier.ts"
import { Storage } from "../ports/Storage.ts"
import { type Client, clientOf, type ReeveOptions, split } from "../promise/createReeve.ts"
import type { Services } from "../services/Services.ts"
import { incarnate } from "./Incarnation.ts"
import * as MemoryStorage from "./MemoryStorage.ts"
import { script } from "./script.ts"
import { VirtualTime } from "./VirtualTime.ts"

export type HarnessOptions = Omit<ReeveOptions, "storage"> & Partial<Pick<ReeveOptions, "storage">>

export interface Harness extends Client, AsyncDisposable {
  /** Every turn that an agent was given, in order. */
  readonly turns: ReadonlyArray<TurnRequest & { readonly prompt: string }>
  /** Every notice that was delivered, in order. */
  readonly notices: ReadonlyArray<Notice>
  /** Creates and starts a directive, and gives it once it has ended or only a person can move it. */
  run(input: DirectiveInput): Promise<Directive>
  /** Like `directives.wait`, but time jumps ahead whenever nothing else can happen. */
  wait(directiveId: string): Promise<Directive>
  /** Lets all work run that does not wait for time. */
  settle(): Promise<void>
  /** Moves time on, firing each timer on the way. */
  advance(duration: Duration.Input): Promise<void>
  /** Waits in virtual time. It is for agents that should take a while. */
  sleep(duration: Duration.Input): Promise<void>
  now(): Date
  /** Kills the engine: nothing more of it reaches storage, and calls fail until `restart()`. */
  crash(): Promise<void>
  /** Starts a new engine on the same storage, after closing the present one cleanly if it is alive. */
  restart(): Promise<void>
  close(): Promise<void>
}

const day = 24 * 3600
const longestWaitDays = 30

/** Calls go to whichever engine is the present one. */
function redirected(present: () => Services): Services {
  type Methods = Record<string, Record<string, (...args: Array<unknown>) => unknown>>
  const live = (): Methods => present() as unknown as Methods
  const entries = Object.entries(live()).map(([name, service]) => [
    name,
    Object.fromEntries(
      Object.keys(service).map((key) => [key, (...args: Array<unknown>) => live()[name]?.[key]?.(...args)])
    )
  ])
  return Object.fromEntries(entries) as Services
}

/** Wraps the runner and the notifier so that what passes through them is recorded. */
function recording(
  ports: Context.Context<never>,
  turns: Array<Harness["turns"][number]>,
  notices: Array<Notice>
): Context.Context<never> {
  const runner = Context.getUnsafe(ports, AgentRunner)
  const notifier = Context.getOrUndefined(ports, Notifier)
  return ports.pipe(
    Context.add(AgentRunner, {
      ...routeByRole({ default: runner }),
      run(turn) {
        const { report: _report, tools: _tools, ...request } = turn
        turns.push(request)
        return runner.run(turn)
      }
    }),
    Context.add(Notifier, {
      secrets: notifier?.secrets ?? [],
      notify: (notice) => Effect.map(notifier?.notify(notice) ?? Effect.void, () => void notices.push(notice))
    })
  )
}

export async function createHarness({
  storage = MemoryStorage.layer,
  ...given
}: HarnessOptions = {}): Promise<Harness> {
  const time = new VirtualTime(Date.UTC(2030, 0, 1))
  const { ports, options } = split({ ...given, agent: given.agent ?? script({}) })
  // One engine misses no hint, so it need not poll, which is what lets weeks pass at once.
  const policy = { pollSeconds: day, leaseSeconds: 7 * day, ...options.policy }
  const run = Effect.runPromiseWith(time.context)
  const scope = Scope.makeUnsafe()
  const built = await run(Layer.buildWithScope(Layer.merge(storage, ports), scope))
  const store = Context.get(built, Storage)
  const turns: Array<Harness["turns"][number]> = []
  const notices: Array<Notice> = []
  const context = recording(Context.merge(built, time.context), turns, notices)
  let engine = await incarnate(store, context, { ...options, policy })
  const client = clientOf(
    redirected(() => engine.services),
    context
  )

  async function hurry<A>(promise: Promise<A>, stuck: string): Promise<A> {
    let isSettled = false
    const limit = time.now + longestWaitDays * day * 1000
    const settled = promise.finally(() => (isSettled = true))
    settled.catch(() => {})
    await time.settle()
    while (!isSettled) {
      if (!time.fire(limit)) throw new Error(`${stuck} after ${longestWaitDays} virtual days.`)
      await time.settle()
    }
    return settled
  }
  const wait = (id: string): Promise<Directive> =>
    hurry(client.directives.wait(id), `Directive "${id}" was still moving`)
  const closeEngine = (): Promise<void> => hurry(engine.close(), "The engine had not closed")
  const close = (): Promise<void> => closeEngine().then(() => run(Scope.close(scope, Exit.void)))

  return {
    ...client,
    turns,
    notices,
    wait,
    async run(input) {
      const { id } = await client.directives.create(input)
      await client.directives.start(id)
      return wait(id)
    },
    settle: () => time.settle(),
    advance: (duration) => time.advance(duration),
    sleep: (duration) => run(Effect.sleep(duration)),
    now: () => new Date(time.now),
    async crash() {
      await engine.kill()
      // As with a restart on the same machine, the next engine need not wait for the lease to run out.
      await run(store.renew(engine.processId, 0))
    },
    async restart() {
      await closeEngine()
      engine = await incarnate(store, context, { ...options, policy })
      await time.settle()
    },
    close,
    [Symbol.asyncDispose]: close
  }
}

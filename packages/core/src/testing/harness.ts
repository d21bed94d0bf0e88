/** The real engine on in-memory storage and virtual time, for testing one's own orchestration. */
import * as Context from "effect/Context"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Layer from "effect/Layer"
import * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import type { Directive, DirectiveInput } from "../model/directive.ts"
import { type ReeveError, StorageError } from "../model/errors.ts"
import type { Notice } from "../model/notice.ts"
import { AgentRunner, routeByRole, type TurnRequest } from "../ports/AgentRunner.ts"
import { Notifier } from "../ports/Notifier.ts"
import { Storage } from "../ports/Storage.ts"
import { type Client, clientOf, type ReeveOptions, split } from "../promise/createReeve.ts"
import type { Services } from "../services/Services.ts"
import { hurried, hurrying } from "./hurrying.ts"
import { incarnate } from "./Incarnation.ts"
import * as MemoryStorage from "./MemoryStorage.ts"
import { script, type ScriptedAgent } from "./script.ts"
import { refuseStrayParts } from "./strayParts.ts"
import { VirtualTime } from "./VirtualTime.ts"

export type HarnessOptions = Omit<ReeveOptions, "storage"> & Partial<Pick<ReeveOptions, "storage">>

export interface Harness extends Client, AsyncDisposable {
  /** Every turn that an agent was given, in order. */
  readonly turns: ReadonlyArray<TurnRequest & { readonly prompt: string }>
  /** Every notice that was delivered, in order. */
  readonly notices: ReadonlyArray<Notice>
  /** Creates and starts a directive, and gives it once it has ended or only a person can move it. */
  run(input: DirectiveInput): Promise<Directive>
  /** Short for `directives.wait`, in which time jumps ahead whenever nothing else can happen. */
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
  /** Rejects, once all is closed, if the script has a part for a step that never existed. */
  close(): Promise<void>
}

const day = 24 * 3600

type Method = (...args: Array<unknown>) => Effect.Effect<unknown, ReeveError> | Stream.Stream<unknown, ReeveError>
type Methods = Record<string, Record<string, Method>>

/** One engine's time in the harness. */
interface Life {
  readonly services: Services
  crash(): Promise<void>
  close(): Promise<void>
  hasCrashed(): boolean
}

const crashed = (): StorageError =>
  new StorageError({ message: "The engine was killed by crash(). Call restart() to start another.", retryable: false })

/** Calls go to whichever engine is the present one, and those that meet its crash say so. */
function redirected(present: () => Life): Services {
  const methodsOf = ({ services }: Life): Methods => services as unknown as Methods
  const redirect =
    (name: string, key: string) =>
    (...args: Array<unknown>): ReturnType<Method> | undefined => {
      const life = present()
      const explain = (error: ReeveError): ReeveError =>
        life.hasCrashed() && error._tag === "StorageError" ? crashed() : error
      const result = methodsOf(life)[name]?.[key]?.(...args)
      return result && (Effect.isEffect(result) ? Effect.mapError(result, explain) : Stream.mapError(result, explain))
    }
  const entries = Object.entries(methodsOf(present())).map(([name, service]) => [
    name,
    Object.fromEntries(Object.keys(service).map((key) => [key, redirect(name, key)]))
  ])
  return Object.fromEntries(entries) as Services
}

const stepNamesOf = (agent: HarnessOptions["agent"]): ReadonlyArray<string> =>
  (agent as Partial<ScriptedAgent> | undefined)?.stepNames ?? []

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
  const created = new Set<string>()

  async function begin(): Promise<Life> {
    const { engine, services, processId, ...incarnation } = await incarnate(store, context, { ...options, policy })
    const create: Services["directives"]["create"] = (input) =>
      Effect.tap(services.directives.create(input), ({ id }) => Effect.sync(() => created.add(id)))
    let hasCrashed = false
    return {
      services: hurrying(time, engine, { ...services, directives: { ...services.directives, create } }),
      hasCrashed: () => hasCrashed,
      async crash() {
        hasCrashed = true
        await incarnation.kill()
        // As with a restart on the same machine, the next engine need not wait for the lease to run out.
        await run(store.renew(processId, 0))
      },
      close: () => run(hurried(time, Effect.promise(incarnation.close), "The engine had not closed"))
    }
  }
  let life = await begin()
  const client = clientOf(
    redirected(() => life),
    context
  )
  const wait = (id: string): Promise<Directive> => client.directives.wait(id)

  let isClosed = false
  async function close(): Promise<void> {
    if (isClosed) return
    isClosed = true
    await life.close()
    const played = new Set(turns.map(({ step }) => step.name))
    const unplayed = stepNamesOf(given.agent).filter((name) => !played.has(name))
    const ids = new Set([...created, ...turns.map(({ directiveId }) => directiveId)])
    await run(Effect.ensuring(refuseStrayParts(store, ids, unplayed), Scope.close(scope, Exit.void)))
  }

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
    crash: () => life.crash(),
    async restart() {
      await life.close()
      life = await begin()
      await time.settle()
    },
    close,
    [Symbol.asyncDispose]: close
  }
}

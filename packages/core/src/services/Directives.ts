/** Creating, steering and reading directives. */
import * as Context from "effect/Context"
import * as SecureRandom from "effect/crypto/SecureRandom"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { repositorySourceOf } from "../engine/activities/tasks.ts"
import type { Engine } from "../engine/Engine.ts"
import { needWorkspace } from "../engine/executor/Ports.ts"
import { collect, journalOf } from "../engine/journal/read.ts"
import type { Command } from "../machines/Command.ts"
import { isMoving } from "../machines/schedule.ts"
import { isFinished, nodeOf } from "../machines/state/queries.ts"
import type { State } from "../machines/state/State.ts"
import { directiveView } from "../machines/views/directive.ts"
import { eventView } from "../machines/views/history.ts"
import { chainFor, chainView, graphView } from "../machines/views/plan.ts"
import { openApprovals, openQuestions } from "../machines/views/requests.ts"
import type { Chain, ChainWithSteps, Graph } from "../model/chain.ts"
import { decoder } from "../model/decode.ts"
import {
  type CleanupReport,
  type Directive,
  type DirectiveDetail,
  DirectiveInput,
  type DirectiveList,
  type DirectiveQuery,
  DirectiveUpdate
} from "../model/directive.ts"
import { Conflict } from "../model/errors.ts"
import { optional, type Page, Remark } from "../model/fields.ts"
import type { InboxItem } from "../model/inbox.ts"
import type { Repository, RepositorySource } from "../model/repository.ts"
import { Role } from "../model/run.ts"
import type { WorkspaceService } from "../ports/Workspace.ts"
import { asInputFault, asOwner, type Call, callsOn, given, withCaller } from "./calls.ts"
import { listDirectives, listInbox } from "./listings.ts"

const WaitOptions = Schema.Struct({
  /** `end` waits through questions, approvals and pauses too. */
  until: optional(Schema.Literals(["person", "end"]))
})
export type WaitOptions = typeof WaitOptions.Type

export interface GenerationOptions {
  /** An earlier generation of the plan, from 1. The current one unless given. */
  readonly generation?: number | undefined
}

export interface DirectivesService {
  /** Makes a draft. Creating again with the same `id` gives the one that exists. */
  create(input: DirectiveInput): Call<Directive>
  get(id: string): Call<DirectiveDetail>
  /** Newest first. */
  list(query?: DirectiveQuery): Call<DirectiveList>
  /** All that waits for the owner, across directives, oldest first. */
  inbox(page?: Page): Call<ReadonlyArray<InboxItem>>
  /** A changed goal makes a directive that has started plan again. */
  update(id: string, update: DirectiveUpdate): Call<Directive>
  /** Pins the base commit, then plans, or runs the steps that were supplied. */
  start(id: string): Call<Directive>
  /** Starts nothing new, and lets running work finish. */
  pause(id: string): Call<Directive>
  /** Pauses, and interrupts running work after saving it. */
  stop(id: string): Call<Directive>
  resume(id: string): Call<Directive>
  /** Looks at the directive again now. It is harmless, and never needed for progress. */
  advance(id: string): Call<Directive>
  /** Stops it and makes it read-only. */
  archive(id: string): Call<Directive>
  /** Deletes an archived directive, with its events and logs. Its branches stay. */
  purge(id: string): Call<void>
  /** Asks for the next generation of the plan, and gives that chain, which has no steps yet. */
  replan(id: string, options?: { readonly reason?: string | null | undefined }): Call<Chain>
  /** Waits until it ends, or until only a person can move it: `waitingFor` then says how. */
  wait(id: string, options?: WaitOptions): Call<Directive>
  chain(id: string, options?: GenerationOptions): Call<ChainWithSteps>
  graph(id: string, options?: GenerationOptions): Call<Graph>
  /** Removes the workspaces whose work is in the result, and says which it kept. */
  cleanUp(id: string): Call<CleanupReport>
}

export class Directives extends Context.Service<Directives, DirectivesService>()("@reeve/core/Directives") {}

const recentEvents = 20

const decodeInput = decoder(DirectiveInput, "The directive")
const decodeUpdate = decoder(DirectiveUpdate, "The update")
const decodeWait = decoder(WaitOptions, "The options")
const decodeReplan = decoder(Schema.Struct({ reason: optional(Remark) }), "The options")

const hasEnded = ({ status }: State): boolean => status === "completed" || status === "failed" || status === "archived"

export function makeDirectives(engine: Engine, workspace: WorkspaceService | undefined): DirectivesService {
  const { storage, executor, isLocal, now } = engine.runtime
  const calls = callsOn(engine)
  const view = (state: State): Directive => directiveView(state, now())
  const steer = (type: "pause" | "resume" | "stop" | "archive" | "advance") => (id: string) =>
    calls.command(id, { type } satisfies Command, view)
  const thenQuiet = (id: string) => Effect.tap<Directive, void, never, never>(() => engine.quiet(id))

  /** A process with no workspace leaves the pinning to the one that runs the directive. */
  const pin = (source: RepositorySource): Call<Repository | null> =>
    workspace === undefined && !isLocal
      ? Effect.succeed(null)
      : Effect.mapError(
          Effect.flatMap(needWorkspace(workspace), (found) => found.open(source)),
          asInputFault
        )

  const start = (id: string): Call<Directive> => {
    const unpriced = Role.literals.filter((role) => executor?.reportsCost(role) === false)
    const submit = <A>(repository: Repository | null | "unpinned", reply: (state: State) => A): Call<A> =>
      calls.command(id, { type: "start", repository, unpriced }, reply)
    return Effect.flatMap(
      submit("unpinned", (state) => (state.status === "draft" ? { source: repositorySourceOf(state) } : view(state))),
      (first) =>
        "source" in first ? Effect.flatMap(pin(first.source), (pinned) => submit(pinned, view)) : Effect.succeed(first)
    )
  }

  return {
    create: (raw) =>
      given(decodeInput(raw), (input) =>
        Effect.suspend(() => {
          const id = input.id ?? SecureRandom.uuidV7Unsafe()
          return calls.command(id, { type: "create", id, input }, view)
        })
      ),
    get: (id) =>
      calls
        .read(id, (state, caller) => ({
          caller,
          sequence: state.sequence,
          detail: {
            ...view(state),
            ...chainFor(state, caller),
            pendingApprovals: openApprovals(state),
            pendingQuestions: openQuestions(state)
          }
        }))
        .pipe(
          Effect.flatMap(({ caller, sequence, detail }) => {
            const range = { after: 0, before: sequence + 1, limit: recentEvents, newestFirst: true }
            const events = collect(journalOf(storage, id), range, (recorded) => eventView(id, recorded, caller))
            return Effect.map(events, (found) => ({ ...detail, recentEvents: found }))
          })
        ),
    list: (query) => asOwner("list directives", ({ ownerId }) => listDirectives(storage, ownerId, query)),
    inbox: (page) => asOwner("read the inbox", ({ ownerId }) => listInbox(storage, ownerId, page)),
    update: (id, raw) => given(decodeUpdate(raw), (input) => calls.command(id, { type: "update", input }, view)),
    start,
    pause: steer("pause"),
    stop: (id) => steer("stop")(id).pipe(thenQuiet(id)),
    resume: steer("resume"),
    advance: steer("advance"),
    archive: (id) => steer("archive")(id).pipe(thenQuiet(id)),
    purge: (id) =>
      calls
        .command(id, { type: "purge" }, () => {})
        .pipe(
          Effect.andThen(storage.purge(id)),
          Effect.map(() => engine.forget(id))
        ),
    replan: (id, options) =>
      given(decodeReplan(options ?? {}), ({ reason = null }) =>
        calls.command(id, { type: "replan", reason }, (state) => {
          if (state.planning === null) throw new Error("Replanning did not begin.")
          return chainView(state, state.planning.chain)
        })
      ),
    wait: (id, options) =>
      given(decodeWait(options ?? {}), ({ until }) =>
        withCaller((caller) =>
          engine.watch(id, caller, (state) =>
            hasEnded(state) || (until !== "end" && !isMoving(state)) ? view(state) : undefined
          )
        )
      ),
    chain: (id, options) => calls.read(id, (state, caller) => chainFor(state, caller, options?.generation)),
    graph: (id, options) => calls.read(id, (state) => graphView(state, options?.generation)),
    cleanUp: (id) =>
      Effect.andThen(
        calls.command(id, { type: "cleanUp" }, () => {}),
        withCaller((caller) =>
          engine.watch(id, caller, (state) => {
            const node = nodeOf(state, "cleanup")
            if (node?.status === "failed") throw new Conflict({ message: `The clean-up failed. ${node.endReason}` })
            if (node !== undefined && !isFinished(node)) return undefined
            return structuredClone(state.cleanup) ?? { deleted: 0, removed: [], kept: [] }
          })
        )
      )
  }
}

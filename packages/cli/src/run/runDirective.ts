/** `reeve run` from start to end: check the request, open an engine for this one directive, and see it through. */
import { randomBytes } from "node:crypto"
import { existsSync } from "node:fs"
import type { DirectiveDetail, DirectiveInput, ReeveError } from "@reeve/core"
import type { ReeveServer } from "@reeve/http"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Logger from "effect/Logger"
import type * as Scope from "effect/Scope"
import { isUrl, settingsOf } from "../commands/flags.ts"
import type { RunFlags } from "../commands/run.ts"
import { usageError } from "../exit.ts"
import { prepareEngine } from "../host/engine.ts"
import { placeOf, storageOn } from "../host/place.ts"
import { catchSignals } from "../host/signals.ts"
import { openKeyboard } from "../terminal/prompts.ts"
import { Screen } from "../terminal/Screen.ts"
import { styled } from "../terminal/text.ts"
import { attend, type Attendant } from "./attend.ts"
import { placeWords } from "./next.ts"
import { nobody } from "./nobody.ts"
import { person } from "./person.ts"
import { sequenceOf, showProgress, type Watched } from "./progress.ts"
import { checkedInput, findRepository, inFlagTerms, verifiersOf } from "./request.ts"
import { findResumable, nothingToResume } from "./resume.ts"
import { type Ending, summarize } from "./summary.ts"

/** A dashboard that is served for as long as the run lasts, and after it until a signal comes. */
export interface Page {
  readonly key: string
  readonly server: ReeveServer.Options
  /** What to say once it is served at `url`. */
  readonly opening: (url: string) => Array<string>
  /** Takes the place of the terminal's. */
  readonly attendant: Attendant
}

export interface Setting {
  /** Where to work, if not in the current folder. */
  readonly folder?: string
  /** Stands for the person when there is no terminal. */
  readonly standIn?: Attendant
  readonly page?: Page | undefined
}

const attendantFor = (
  screen: Screen,
  flags: RunFlags,
  { standIn }: Setting
): Effect.Effect<Attendant, never, Scope.Scope> =>
  screen.isLive && process.stdin.isTTY
    ? Effect.map(openKeyboard(screen), person)
    : Effect.succeed(standIn ?? nobody(placeWords(flags, true)))

/** A directive that cannot start is not left behind as a draft. */
const begin = Effect.fnUntraced(function* ({ services, directiveId: id, screen }: Watched, input: DirectiveInput) {
  const { directives } = services
  yield* directives.create({ ...input, id })
  const discard = Effect.ignore(Effect.andThen(directives.archive(id), directives.purge(id)))
  const { title, baseBranch, baseCommit } = yield* Effect.tapError(directives.start(id), () => discard)
  const base = `from ${[baseBranch, baseCommit?.slice(0, 7)].filter(Boolean).join(" at ")}; uncommitted changes are left out`
  screen.log([[styled("bold", title)], [styled("dim", `Directive ${id}, ${base}`)]])
})

const goOn = Effect.fnUntraced(function* ({ services, screen }: Watched, found: DirectiveDetail, flags: RunFlags) {
  const { directives, verifiers } = services
  const { id, status, title } = found
  screen.log([[styled("bold", title)], [styled("dim", `Resuming directive ${id}`)]])
  if (flags.plan !== undefined) screen.log(["It keeps the plan that it has, so --plan is not read."])
  if (status === "archived") return
  yield* directives.update(id, settingsOf(flags))
  const known = new Set((yield* verifiers.list(id)).map(({ command }) => command))
  for (const verifier of verifiersOf(flags)) {
    if (!known.has(verifier.command ?? null)) yield* verifiers.add(id, verifier)
  }
  if (status === "draft") yield* directives.start(id)
  // One that is still at its limit stays there, and the summary says how to raise it.
  if (status === "paused") yield* Effect.catchTag(directives.resume(id), "Conflict", () => Effect.void)
})

const conclude = Effect.fnUntraced(function* (
  { services: { directives, steps }, directiveId: id, screen }: Watched,
  directive: DirectiveDetail,
  signalled: number | null
): Effect.fn.Return<Ending, ReeveError> {
  const { nodes } = yield* directives.graph(id)
  const completion = directive.status === "completed" && nodes.find(({ stepType }) => stepType === "completion")
  // The result stands whatever becomes of these.
  const orWarn = <A>(call: Effect.Effect<A, ReeveError>): Effect.Effect<A | null> =>
    Effect.catch(call, ({ message }) => Effect.sync(() => (screen.log([[styled("yellow", "! "), message]]), null)))
  const changes = completion ? yield* orWarn(steps.diff(id, completion.id)) : null
  const cleanup = completion && signalled === null ? yield* orWarn(directives.cleanUp(id)) : null
  return { directive, failed: nodes.filter(({ status }) => status === "failed"), changes, cleanup, signalled }
})

const session = Effect.fnUntraced(function* (flags: RunFlags, setting: Setting, screen: Screen) {
  const { path: repository, fault } = findRepository(setting.folder ?? process.cwd())
  if (repository === null && !flags.resume) return yield* Effect.fail(usageError(fault))
  if (flags.concurrency === 0) return yield* Effect.fail(usageError("--concurrency is 0, so nothing would run."))
  if (flags.pr && !process.env["GITHUB_TOKEN"]) {
    return yield* Effect.fail(
      usageError("--pr needs GITHUB_TOKEN. Set it, as in: export GITHUB_TOKEN=$(gh auth token)")
    )
  }
  const signal = yield* catchSignals
  const input = flags.resume === undefined && repository !== null ? yield* checkedInput(flags, repository) : null
  const place = placeOf(flags)
  const open = yield* prepareEngine(flags, place, repository)

  const wanted = { id: flags.resume ?? "", repository, goal: flags.goal }
  if (input === null && !isUrl(place.db) && !existsSync(place.db)) return yield* Effect.fail(nothingToResume(wanted))
  const storage = yield* Layer.build(storageOn(place.db))
  const found = input === null ? yield* Effect.provide(findResumable(wanted), storage) : null
  // The id is typed in commands and ends the branch's name, so it is shorter than the UUID that core would make.
  const directiveId = found?.id ?? randomBytes(6).toString("hex")
  const { page } = setting
  const serving = page && { server: page.server, secrets: [page.key] }
  const { services, url } = yield* Effect.provide(open({ directiveIds: [directiveId], ...serving }), storage)
  if (page) screen.log(page.opening(url ?? ""))
  const watched: Watched = { services, directiveId, screen }
  const attendant = page?.attendant ?? (yield* attendantFor(screen, flags, setting))
  if (input) yield* begin(watched, input)
  if (found) yield* goOn(watched, found, flags)

  const progress = yield* showProgress(watched, { after: found ? sequenceOf(found) : 0, verbose: flags.verbose })
  // In the page a person can pause it and resume it, so there a stall is not the end.
  const rest = page ? Effect.asVoid(services.directives.wait(directiveId, { until: "end" })) : Effect.void
  const attended = Effect.andThen(attend(watched, progress, attendant), Effect.as(rest, null))
  const signalled = yield* Effect.raceFirst(attended, signal)
  if (signalled !== null) {
    screen.log([[styled("yellow", "Stopping, and saving the work. Ctrl-C again quits at once.")]])
    // It may have ended in the same moment.
    yield* Effect.catchTag(services.directives.stop(directiveId), "Conflict", () => Effect.void)
  }
  const ending = yield* conclude(watched, yield* progress.latest, signalled)
  if (page && signalled === null) {
    screen.log(["", "It has ended. The dashboard stays up until you press Ctrl-C."])
    yield* signal
  }
  return ending
})

export async function runDirective(flags: RunFlags, setting: Setting = {}): Promise<number> {
  const screen = new Screen()
  const logger = Logger.map(Logger.formatSimple, (text) => screen.log([[styled("dim", text)]]))
  process.once("exit", () => screen.erase())
  const ending = await session(flags, setting, screen).pipe(
    Effect.catchTag("InvalidInput", ({ message }) => Effect.fail(usageError(inFlagTerms(message)))),
    Effect.scoped,
    Effect.provide(Logger.layer([logger])),
    Effect.runPromise
  )
  return summarize(ending, flags, findRepository(process.cwd()).path)
}

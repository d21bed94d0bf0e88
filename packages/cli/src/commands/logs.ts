/** `reeve logs`: what happened in a directive, with all that its agents and checks printed. */
import { type Event, limits, type OutputEntry, type ReeveError } from "@reeve/core"
import type { Services } from "@reeve/http/client"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Stream from "effect/Stream"
import { type Call, directiveOrLatest, withServices } from "../api/services.ts"
import { argument, command, flag, type Input } from "../grammar/Command.ts"
import { outputLines } from "../run/describe.ts"
import { narrate, subjectFinder } from "../run/narration.ts"
import { sequenceOf } from "../run/progress.ts"
import { print, printJson } from "../terminal/output.ts"
import { jsonFlag, placeFlags } from "./flags.ts"

const parameters = {
  directive: argument.optional("DIRECTIVE", "Default: the newest"),
  follow: { ...flag.switch("Go on until the directive ends"), short: "f" },
  step: flag.text("STEP", "Only this step, by name or id"),
  json: { ...jsonFlag.json, about: "Print each event and piece of output as a line of JSON" },
  ...placeFlags
}

const endings = ["completed", "failed", "archived"]

/** The logs of this many events are fetched at once, so that a distant server's delay is not paid for each. */
const eventsAhead = 16

type Page = ReadonlyArray<OutputEntry>

const showLogs = Effect.fnUntraced(function* (services: Services, input: Input<typeof parameters>) {
  const { directives, events, runs, steps } = services
  const id = yield* directiveOrLatest(services, input.directive)
  const directive = yield* directives.get(id)
  const only = input.step === undefined ? null : (yield* steps.get(id, input.step)).id
  const follows = input.follow && !endings.includes(directive.status)
  const present = sequenceOf(directive)
  const underWay = follows ? yield* runs.list(id, { limit: limits.pageSize }) : []
  const live = new Set(underWay.filter(({ status }) => status === "running").map((run) => run.id))
  const subjectOf = subjectFinder(services, id, directive.steps)
  const following = new Map<string, Fiber.Fiber<void, ReeveError>>()

  const isWanted = ({ stepId }: Event): boolean => only === null || stepId === only
  const runIdOf = ({ eventData }: Event): string => String(eventData["runId"])

  /** A stream waits a moment for last lines, which would add up over the runs that are long over, so they are paged. */
  const withFirstPage = (event: Event): Call<readonly [Event, Page | null]> =>
    event.eventType === "run_started" && event.sequence <= present && !live.has(runIdOf(event))
      ? Effect.map(runs.output(id, runIdOf(event)), (page) => [event, page])
      : Effect.succeed([event, null])

  function showFrom(page: Page, runId: string, show: (entry: OutputEntry) => void): Call {
    page.forEach(show)
    if (page.length < limits.pageSize) return Effect.void
    const next = runs.output(id, runId, { after: page.at(-1)?.position })
    return Effect.flatMap(next, (entries) => showFrom(entries, runId, show))
  }

  const onEvent = Effect.fnUntraced(function* ([event, firstPage]: readonly [Event, Page | null]) {
    const runId = runIdOf(event)
    const ending = event.eventType === "run_ended" ? following.get(runId) : undefined
    if (ending) yield* Effect.map(Fiber.join(ending), () => following.delete(runId))
    const subject = yield* subjectOf(event)
    if (input.json) printJson({ event })
    else print(narrate(event, subject))
    if (event.eventType !== "run_started") return
    const show = (output: OutputEntry): void =>
      input.json ? printJson({ runId, stepId: event.stepId, output }) : print(outputLines(output, subject?.name ?? ""))
    if (firstPage) return yield* showFrom(firstPage, runId, show)
    const stream = Stream.runForEach(runs.streamOutput(id, runId), (entry) => Effect.sync(() => show(entry)))
    following.set(runId, yield* Effect.forkScoped(stream))
  })

  const isLast = ({ sequence, eventType }: Event): boolean =>
    follows ? sequence > present && endings.some((status) => eventType === `directive_${status}`) : sequence >= present
  yield* events
    .stream(id, { after: 0 })
    .pipe(
      Stream.takeUntil(isLast),
      Stream.filter(isWanted),
      Stream.mapEffect(withFirstPage, { concurrency: eventsAhead }),
      Stream.runForEach(onEvent)
    )
}, Effect.scoped)

export default command({
  summary: "Show what happened in a directive, with its agents' output",
  parameters,
  examples: ["reeve logs -f", "reeve logs DIRECTIVE --step api"],
  run: (input) => withServices(input, (services) => showLogs(services, input))
})

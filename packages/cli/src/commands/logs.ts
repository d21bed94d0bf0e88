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

const showLogs = Effect.fnUntraced(function* (services: Services, input: Input<typeof parameters>) {
  const { directives, events, runs, steps } = services
  const id = yield* directiveOrLatest(services, input.directive)
  const directive = yield* directives.get(id)
  const only = input.step === undefined ? null : (yield* steps.get(id, input.step)).id
  const follows = input.follow && !endings.includes(directive.status)
  const present = sequenceOf(directive)
  const underWay = follows ? yield* runs.list(id, { limit: limits.pageSize }) : []
  const live = new Set(underWay.filter(({ status }) => status === "running").map((run) => run.id))
  const subjectOf = subjectFinder(services, id)
  const following = new Map<string, Fiber.Fiber<void, ReeveError>>()

  /** A stream waits a moment for last lines, which would add up over the runs that are long over. */
  const stored = (runId: string, show: (entry: OutputEntry) => void, after = 0): Call =>
    Effect.flatMap(runs.output(id, runId, { after }), (entries) => {
      entries.forEach(show)
      const last = entries.at(-1)
      return last ? stored(runId, show, last.position) : Effect.void
    })

  const onEvent = Effect.fnUntraced(function* (event: Event) {
    if (only !== null && event.stepId !== only) return
    const runId = String(event.eventData["runId"])
    const ending = event.eventType === "run_ended" ? following.get(runId) : undefined
    if (ending) yield* Effect.map(Fiber.join(ending), () => following.delete(runId))
    const subject = yield* subjectOf(event)
    if (input.json) printJson({ event })
    else print(narrate(event, subject))
    if (event.eventType !== "run_started") return
    const show = (output: OutputEntry): void =>
      input.json ? printJson({ runId, stepId: event.stepId, output }) : print(outputLines(output, subject?.name ?? ""))
    if (event.sequence <= present && !live.has(runId)) return yield* stored(runId, show)
    const stream = Stream.runForEach(runs.streamOutput(id, runId), (entry) => Effect.sync(() => show(entry)))
    following.set(runId, yield* Effect.forkScoped(stream))
  })

  const isLast = ({ sequence, eventType }: Event): boolean =>
    follows ? sequence > present && endings.some((status) => eventType === `directive_${status}`) : sequence >= present
  yield* Stream.runForEach(Stream.takeUntil(events.stream(id, { after: 0 }), isLast), onEvent)
}, Effect.scoped)

export default command({
  summary: "Show what happened in a directive, with its agents' output",
  parameters,
  examples: ["reeve logs -f", "reeve logs DIRECTIVE --step api"],
  run: (input) => withServices(input, (services) => showLogs(services, input))
})

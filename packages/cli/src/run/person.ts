/** The attendant at a terminal: it shows each question, approval or blocked step, and does what the person picks. */
import type { Approval, Question, ReeveError } from "@reeve/core"
import * as Effect from "effect/Effect"
import type { Ask } from "../terminal/prompts.ts"
import type { Attendant } from "./attend.ts"
import { changeLines, patchLines, waitingLines } from "./describe.ts"
import type { Watched } from "./progress.ts"

type Outcome = ReturnType<Attendant>
type Options = ReadonlyArray<readonly [label: string, outcome: Outcome] | false>

const settled = (action: Effect.Effect<unknown, ReeveError>): Outcome => Effect.as(action, "settled")

function choose(ask: Ask, all: Options): Outcome {
  const later: Outcome = Effect.succeed("left")
  const options = [...all.filter((option) => option !== false), ["Decide later", later] as const]
  return Effect.flatMap(
    ask({ options: options.map(([label]) => label) }),
    ({ picked: [at = 0] }) => options[at]?.[1] ?? later
  )
}

const words = (ask: Ask, { screen }: Watched, request: string): Effect.Effect<string | null> =>
  Effect.suspend(() => {
    screen.log([`  ${request}`])
    return Effect.map(ask({ options: [], typing: true }), ({ text }) => text || null)
  })

const answer = Effect.fnUntraced(function* (ask: Ask, { services }: Watched, question: Question) {
  const { choices, multiSelect: multiple, deadline } = question
  const prompt = { options: choices, typing: true, multiple, deadline: deadline ? Date.parse(deadline) : undefined }
  const reply = yield* Effect.repeat(ask(prompt), { until: ({ picked, text }) => picked.length > 0 || text !== "" })
  const response = reply.text || reply.picked.flatMap((at) => choices[at] ?? [])
  return yield* settled(services.questions.answer(question.questionId, { response }))
})

const decide = Effect.fnUntraced(function* (ask: Ask, watched: Watched, approval: Approval) {
  const { services, directiveId, screen } = watched
  const { approvals, steps } = services
  const isWork = approval.approvalType === "step" || approval.approvalType === "completion"
  const unavailable = ({ message }: ReeveError): Effect.Effect<null> =>
    Effect.sync(() => (screen.log([`    ${message}`]), null))
  const changes = isWork ? yield* Effect.catch(steps.diff(directiveId, approval.stepId), unavailable) : null
  if (changes) screen.log(changeLines(changes))
  const deny = Effect.flatMap(words(ask, watched, "What should the agent do instead?"), (response) =>
    approvals.deny(directiveId, approval.id, { response })
  )
  const menu: Outcome = Effect.suspend(() =>
    choose(ask, [
      ["Approve", settled(approvals.approve(directiveId, approval.id))],
      ["Deny, and say why", settled(deny)],
      changes !== null && ["Show the diff", Effect.suspend(() => (screen.log(patchLines(changes)), menu))]
    ])
  )
  return yield* menu
})

const unblock = Effect.fnUntraced(function* (ask: Ask, watched: Watched, stepId: string) {
  const { services, directiveId: id, screen } = watched
  const { steps } = services
  const { manual, folder, stepType } = yield* steps.get(id, stepId)
  const isWork = (yield* steps.list(id)).some((step) => step.id === stepId)
  const advised = (act: typeof steps.retry): Outcome =>
    Effect.flatMap(words(ask, watched, "Anything that the agent should know? Enter for nothing."), (message) =>
      settled(act(id, stepId, { message }))
    )
  if (manual && folder !== null) screen.log([`    Its folder is ${folder}`])
  const canTakeOver = !manual && folder !== null && (isWork || stepType === "completion")
  return yield* choose(ask, [
    manual ? ["Hand it back to the agent", advised(steps.handBack)] : ["Retry it", advised(steps.retry)],
    canTakeOver && ["Take it over, and work in its folder myself", settled(steps.takeOver(id, stepId))],
    isWork && ["Complete it as its folder stands", settled(steps.complete(id, stepId))],
    isWork && ["Skip it, and leave its work out", settled(steps.skip(id, stepId))],
    stepType !== "baseline" && ["Fail it", settled(steps.fail(id, stepId))]
  ])
})

export const person =
  (ask: Ask): Attendant =>
  (item, watched) =>
    Effect.suspend((): Outcome => {
      watched.screen.log(["", ...waitingLines(item)])
      if (item.question) return answer(ask, watched, item.question)
      if (item.approval) return decide(ask, watched, item.approval)
      return item.stepId === null ? Effect.succeed("left") : unblock(ask, watched, item.stepId)
    })

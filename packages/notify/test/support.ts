import type { Approval, Notice, NotifierService, Question } from "@reeve/core"
import * as Effect from "effect/Effect"
import { once } from "node:events"
import { createServer, type ServerResponse } from "node:http"
import type { AddressInfo } from "node:net"
import { text } from "node:stream/consumers"
import { onTestFinished } from "vitest"

interface Received {
  readonly path: string
  readonly headers: Record<string, string>
  readonly body: string
}

/** A loopback server that lasts for one test. */
export async function serve(
  reply: (response: ServerResponse, request: Received) => void = (response) => response.end()
) {
  const received: Array<Received> = []
  const server = createServer(async (request, response) => {
    const item = { path: request.url!, headers: request.headers as Record<string, string>, body: await text(request) }
    received.push(item)
    reply(response, item)
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  const close = () => server.close().closeAllConnections()
  onTestFinished(close)
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hooks/private-path`, received, close }
}

const createdAt = "2026-03-04T05:06:07.000Z"

export const question: Question = {
  questionId: "q1.d1",
  directiveId: "d1",
  stepId: "s1",
  stepName: "choose",
  runId: "r1",
  question: "REST or GraphQL?",
  choices: ["REST", "GraphQL"],
  context: null,
  multiSelect: false,
  nonBlocking: false,
  questionType: "directive",
  status: "pending",
  deadline: null,
  response: null,
  selected: [],
  answeredBy: null,
  createdAt,
  resolvedAt: null
}

export const approval: Approval = {
  id: "a1.d1",
  directiveId: "d1",
  chainId: null,
  stepId: "s1",
  approvalType: "step",
  description: "The step is yellow.",
  context: {},
  urgency: "normal",
  status: "pending",
  requestedAt: createdAt,
  resolvedAt: null,
  resolvedBy: null,
  response: null
}

export const notice = (changes: Partial<Notice> = {}): Notice => ({
  id: "n1",
  type: "question",
  ownerId: "default",
  directiveId: "d1",
  directiveTitle: "Add an API",
  stepId: "s1",
  stepName: "choose",
  message: "REST or GraphQL?",
  question,
  approval: null,
  prBranch: null,
  prUrl: null,
  metadata: { ticket: 7 },
  createdAt,
  ...changes
})

export const secret = `whsec_${Buffer.alloc(32, 7).toString("base64")}`

export const send = <E>(made: Effect.Effect<NotifierService, E>, sent = notice()) =>
  Effect.runPromise(Effect.flatMap(made, (notifier) => notifier.notify(sent)))

export const failureOf = <E>(made: Effect.Effect<NotifierService, E>, sent = notice()) =>
  Effect.runPromise(Effect.flatMap(made, (notifier) => Effect.flip(notifier.notify(sent))))

/** Posts each notice to a Slack channel through an incoming webhook. */
import { type InvalidInput, type Notice, Notifier, type NotifierService, NotifyError } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { describeStatus, isSuccess, makeEndpoint, type Secret } from "./endpoint.ts"
import { type Link, makeActionFinder } from "./link.ts"
import { slackMessage } from "./slackMessage.ts"

export interface Options {
  readonly webhookUrl: Secret
  readonly link?: Link | undefined
  /** For one attempt. 15 unless given. */
  readonly timeoutSeconds?: number | undefined
}

/** A refused message, a prohibited action, an unknown webhook or channel, and an archived channel. */
const finalStatuses: ReadonlySet<number> = new Set([400, 403, 404, 410])

/** Slack's errors are one word, such as `channel_is_archived`. Any other body is a proxy's, and may quote the URL. */
const errorCode = /^[a-z]+(?:_[a-z]+){1,8}$/

export const make = Effect.fnUntraced(function* (options: Options): Effect.fn.Return<NotifierService, InvalidInput> {
  const { timeoutSeconds, webhookUrl } = options
  const endpoint = yield* makeEndpoint({ name: "Slack", option: "webhookUrl", url: webhookUrl, timeoutSeconds })
  const actionFor = yield* makeActionFinder(options.link)
  const notify = Effect.fnUntraced(function* (notice: Notice) {
    const reply = yield* endpoint.post(JSON.stringify(slackMessage(notice, yield* actionFor(notice))))
    if (isSuccess(reply)) return
    return yield* new NotifyError({
      message: `Slack replied with ${describeStatus(reply)}${errorCode.test(reply.text) ? ` (${reply.text})` : ""}.`,
      retryable: !finalStatuses.has(reply.status)
    })
  })
  return { notify, secrets: endpoint.secrets }
})

export const layer = (options: Options): Layer.Layer<Notifier, InvalidInput> => Layer.effect(Notifier, make(options))

/** Sends each notice as a webhook, signed to the Standard Webhooks specification. */
import { InvalidInput, type Notice, Notifier, type NotifierService, NotifyError } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Base64 from "effect/encoding/Base64"
import * as Layer from "effect/Layer"
import * as Result from "effect/Result"
import { Webhook } from "standardwebhooks"
import { describeStatus, isSuccess, makeEndpoint, reveal, type Secret } from "./endpoint.ts"
import { type Action, type Link, makeActionFinder } from "./link.ts"

export interface Options {
  readonly url: Secret
  /** 24 to 64 random bytes in base64, with or without `whsec_` in front. */
  readonly secret: Secret
  readonly link?: Link | undefined
  /** For one attempt. 15 unless given. */
  readonly timeoutSeconds?: number | undefined
}

/** The body of a webhook. */
export interface Payload {
  readonly type: `directive.${Notice["type"]}`
  /** When it happened, which is the same on every attempt. */
  readonly timestamp: string
  readonly data: Notice & Action
}

const gone = 410

export const make = Effect.fnUntraced(function* (options: Options): Effect.fn.Return<NotifierService, InvalidInput> {
  const { timeoutSeconds, url } = options
  const endpoint = yield* makeEndpoint({ name: "The webhook", option: "url", url, timeoutSeconds })
  const actionFor = yield* makeActionFinder(options.link)
  const secret = reveal(options.secret)
  const encodedKey = secret.replace(/^whsec_/, "")
  const key = Result.getOrUndefined(Base64.decode(encodedKey))
  if (key === undefined || key.length < 24 || key.length > 64) {
    return yield* new InvalidInput({
      message:
        "The webhook's secret must be 24 to 64 random bytes in base64. " +
        'Make one with: echo "whsec_$(openssl rand -base64 32)"'
    })
  }
  const signer = new Webhook(key, { format: "raw" })

  const notify = Effect.fnUntraced(function* (notice: Notice) {
    const data = { ...notice, ...(yield* actionFor(notice)) }
    const body = JSON.stringify({
      type: `directive.${notice.type}`,
      timestamp: notice.createdAt,
      data
    } satisfies Payload)
    // The receiver compares this with its own clock, so it is the real time even where Reeve's is virtual.
    const now = new Date()
    const reply = yield* endpoint.post(body, {
      "webhook-id": notice.id,
      "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
      "webhook-signature": signer.sign(notice.id, now, body)
    })
    if (isSuccess(reply)) return
    return yield* new NotifyError({
      message: `The webhook replied with ${describeStatus(reply)}.`,
      retryable: reply.status !== gone
    })
  })
  return { notify, secrets: [...new Set([...endpoint.secrets, secret, encodedKey])] }
})

export const layer = (options: Options): Layer.Layer<Notifier, InvalidInput> => Layer.effect(Notifier, make(options))

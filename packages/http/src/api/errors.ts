/** How an error travels: `{code, message}` under a status, where the code is the error's tag. */
import {
  Conflict,
  Forbidden,
  InvalidInput,
  LimitExceeded,
  NotFound,
  type ReeveError,
  StorageError,
  Unauthorized
} from "@reeve/core"
import * as HttpApiSchema from "effect/http-api/HttpApiSchema"
import * as Schema from "effect/Schema"

const rejections = { InvalidInput, Unauthorized, Forbidden, NotFound, Conflict, LimitExceeded }

export const statuses = {
  InvalidInput: 400,
  Unauthorized: 401,
  Forbidden: 403,
  NotFound: 404,
  Conflict: 409,
  LimitExceeded: 413,
  TooManyOpen: 429,
  InternalError: 500,
  StorageError: 503
} as const

export interface ErrorBody {
  readonly code: keyof typeof statuses
  readonly message: string
}

export const errorBodies: ReadonlyArray<Schema.Codec<ErrorBody>> = Object.entries(statuses).map(([code, status]) =>
  Schema.Struct({ code: Schema.Literal(code as ErrorBody["code"]), message: Schema.String })
    .annotate({ identifier: code })
    .pipe(HttpApiSchema.status(status))
)

const hasErrorShape = Schema.is(Schema.Struct({ code: Schema.String, message: Schema.String }))

/** The error that a reply stands for. A server that is busy or away is to its client what storage is to a service. */
export function errorOfReply(status: number, body: unknown): ReeveError {
  const { code, message } = hasErrorShape(body)
    ? body
    : { code: "", message: `The server answered ${status}, and not as Reeve does. Check its address.` }
  const kind = Object.entries(rejections).find(([name]) => name === code)?.[1]
  return kind ? new kind({ message }) : new StorageError({ message, retryable: status === 429 || status > 501 })
}

/** Makes every error of this package, so that none carries a credential or a control character to its reader. */
import { WorkspaceError } from "@reeve/core"
import * as Effect from "effect/Effect"

export type Call<A> = Effect.Effect<A, WorkspaceError>

const readable = (message: string): string =>
  message
    .replace(/(:\/\/)\S*@/g, "$1")
    .replace(/(:\/\/[^\s?]*)\?[^\s'"]+/g, "$1")
    .replace(/[^\P{Cc}\n]/gu, " ")
    .trim()

export const failure = (message: string, retryable: boolean): WorkspaceError =>
  new WorkspaceError({ message: readable(message), retryable })

/** A failure that only a person can put right. */
export const refusal = (message: string): WorkspaceError => failure(message, false)

/** Says what was being done, in front of why it failed. */
export const explain =
  (context: string) =>
  <A>(call: Call<A>): Call<A> =>
    Effect.mapError(call, (error) => failure(`${context}\n${error.message}`, error.retryable))

/** A call to the file system. It is never left running behind an interruption, where it could meet its own retry. */
export const disk = <A>(call: () => Promise<A>): Call<A> =>
  Effect.uninterruptible(
    Effect.tryPromise({
      try: call,
      catch: (cause) => failure(String(cause), !/\b(EACCES|EPERM|EROFS|ENOTDIR)\b/.test(String(cause)))
    })
  )

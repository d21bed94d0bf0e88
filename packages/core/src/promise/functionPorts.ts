/** A verifier and a notifier that are plain async functions. */
import * as Effect from "effect/Effect"
import { NotifyError } from "../model/errors.ts"
import type { Notice } from "../model/notice.ts"
import type { NotifierService } from "../ports/Notifier.ts"
import type { Check, CheckOutcome, VerifierService } from "../ports/Verifier.ts"

export const messageOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown))

export type CheckAnswer = boolean | { readonly passed: boolean; readonly output?: string | undefined }

/** One that throws has not run, so its check is inconclusive. */
export type VerifierFunction = (
  check: Omit<Check, "output"> & { readonly signal: AbortSignal }
) => CheckAnswer | Promise<CheckAnswer>

export const functionVerifier = (verify: VerifierFunction): VerifierService => ({
  run: ({ output, ...check }) => {
    const end = (status: CheckOutcome["status"], text: string | undefined): Effect.Effect<CheckOutcome> =>
      Effect.as(text ? output(text) : Effect.void, { status, exitCode: null })
    return Effect.tryPromise({ try: async (signal) => verify({ ...check, signal }), catch: messageOf }).pipe(
      Effect.timeoutOrElse({
        duration: check.timeoutSeconds * 1000,
        orElse: () => Effect.succeed({ passed: false, output: `It took longer than ${check.timeoutSeconds} seconds.` })
      }),
      Effect.matchEffect({
        onFailure: (message) => end("inconclusive", message),
        onSuccess: (answer) => {
          const { passed, output: text } = typeof answer === "object" ? answer : { passed: answer, output: undefined }
          return end(passed ? "passed" : "failed", text)
        }
      })
    )
  }
})

/** One that throws is called again later with the same notice. */
export type NotifierFunction = (notice: Notice) => unknown

export const functionNotifier = (notify: NotifierFunction): NotifierService => ({
  notify: (notice) =>
    Effect.tryPromise({
      try: async () => {
        await notify(notice)
      },
      catch: (thrown) => new NotifyError({ message: messageOf(thrown), retryable: true })
    })
})

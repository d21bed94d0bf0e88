/** Lets a client read a thing, change it and send it back whole. */
import { DirectiveDetail, DirectiveUpdate, DirectiveVerifier, Step, StepUpdate, VerifierInput } from "@reeve/core"
import * as Predicate from "effect/Predicate"
import * as Struct from "effect/Struct"
import type { CallName } from "../api/endpoints.ts"

const onlyIn = (read: object, written: object): ReadonlyArray<string> =>
  Object.keys(read).filter((field) => !(field in written))

const readOnly: { readonly [N in CallName]?: ReadonlyArray<string> } = {
  updateDirective: onlyIn(DirectiveDetail.fields, DirectiveUpdate.fields),
  updateStep: onlyIn(Step.fields, StepUpdate.fields),
  updateVerifier: onlyIn(DirectiveVerifier.fields, VerifierInput.fields)
}

/** An `id` marks a body as sent back. Without one, `{"status": "passed"}` is meant as a change, and must be refused. */
export function withoutReadOnly(name: CallName, body: unknown): unknown {
  const fields = readOnly[name]
  return fields && Predicate.isObject(body) && "id" in body
    ? Struct.omit<Record<string, unknown>, ReadonlyArray<string>>(body, fields)
    : body
}

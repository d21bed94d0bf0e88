/** Checks a request's parts against its endpoint. Faults are worded as the services word them. */
import { decoder, InvalidInput } from "@reeve/core"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import type { Endpoint, Shape } from "../api/endpoints.ts"

export type Fields = Readonly<Record<string, unknown>>

export interface Parts<A = Fields> {
  readonly params: A
  readonly query: A
  readonly payload: A
}

type Decode = (input: unknown) => Result.Result<Fields, InvalidInput>

function partDecoder(shape: Shape | undefined, subject: string): Decode {
  const decode = shape && decoder(shape, subject)
  return (given) => {
    const input = given ?? {}
    if (!Predicate.isObject(input)) {
      return Result.fail(new InvalidInput({ message: `${subject} must be a JSON object.` }))
    }
    if (decode) return decode(input)
    const [field] = Object.keys(input)
    return field === undefined
      ? Result.succeed(input)
      : Result.fail(new InvalidInput({ message: `${field.slice(0, 100)} is not a known field` }))
  }
}

export function inputDecoder(
  shapes: Pick<Endpoint, keyof Parts>
): (parts: Parts<unknown>) => Result.Result<Parts, InvalidInput> {
  const params = partDecoder(shapes.params, "The path")
  const query = partDecoder(shapes.query, "The query")
  const payload = partDecoder(shapes.payload, "The body")
  return (parts) =>
    Result.all({ params: params(parts.params), query: query(parts.query), payload: payload(parts.payload) })
}

/** Lets the store refuse a call that it could never serve. */
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import type { StorageService } from "../ports/Storage.ts"
import { wrapped } from "./wrapping.ts"

export const admitted = <S extends object>({ admit }: StorageService, service: S): S =>
  admit === undefined
    ? service
    : wrapped<S>(
        service,
        (call) => Effect.andThen(admit, call),
        (stream) => Stream.unwrap(Effect.as(admit, stream))
      )

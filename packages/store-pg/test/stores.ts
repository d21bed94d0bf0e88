import { Storage, type Hint, type StorageService } from "@reeve/core"
import * as Effect from "effect/Effect"
import type * as Layer from "effect/Layer"
import * as ManagedRuntime from "effect/ManagedRuntime"
import * as Stream from "effect/Stream"
import { expect, onTestFinished } from "vitest"
import { change } from "../../core/src/testing/conformance/kit.ts"

export const run = Effect.runPromise

/** A store that is closed after the test, unless `close` comes first. */
export async function open<E>(layer: Layer.Layer<Storage, E>) {
  const runtime = ManagedRuntime.make(layer)
  onTestFinished(() => runtime.dispose())
  return { ...(await runtime.runPromise(Storage.useSync((store) => store))), close: () => runtime.dispose() }
}

/** The hints that a store gives from now on. */
export function follow(store: StorageService) {
  const heard: Array<Hint> = []
  const fiber = Effect.runFork(Stream.runForEach(store.hints, (hint) => Effect.sync(() => heard.push(hint))))
  onTestFinished(() => fiber.interruptUnsafe())
  return heard
}

/** Commits until a new hint is heard. */
export async function untilHeard(writer: StorageService, heard: Array<Hint>) {
  heard.length = 0
  const probe = () => run(writer.commit([change(crypto.randomUUID(), 0)])).then(() => heard.length)
  await expect.poll(probe, { timeout: 20_000 }).toBeGreaterThan(0)
}

/** The demo with the dashboard: what waits for a person is settled there, and the page stays up after the end. */
import { staticFiles } from "@reeve/dashboard"
import { apiKeys, newApiKey } from "@reeve/http"
import * as Effect from "effect/Effect"
import { waitingLines } from "../run/describe.ts"
import type { Page } from "../run/runDirective.ts"

export function inBrowser(): Page {
  const key = newApiKey()
  return {
    key,
    server: { staticFiles, authenticate: apiKeys([{ key }]) },
    opening: (url) => [`Open the dashboard: ${url}/#key=${key}`, "It runs only the demo's directive.", ""],
    attendant: (item, { screen }) =>
      Effect.andThen(
        Effect.sync(() => screen.log([...waitingLines(item), "    Waiting for you in the dashboard."])),
        Effect.never
      )
  }
}

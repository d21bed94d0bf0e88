// What 100,000 directives cost while they are parked on questions.
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { Storage } from "../../packages/core/dist/index.js"
import { throughStorage } from "../../packages/core/dist/testing/index.js"
import { psql } from "../../scripts/postgres.ts"
import { range } from "../Engine.ts"
import { storageOn } from "../engines/reeve.ts"
import { figure, median, timed } from "../statistics.ts"
import { heapMegabytes, inLanes, type Measure, openOn, run, type Target } from "./support.ts"

const idleSeconds = 5

const startMillis = (target: Target): Promise<number> => timed(async () => (await openOn(target)).close())

/** Another database on the same server or disk. */
async function emptyBeside({ database, url, folder }: Target): Promise<Target> {
  if (database === "sqlite") return { database, url, folder: join(folder, "empty") }
  const other = new URL(url)
  other.pathname += "_empty"
  await psql(url, `CREATE DATABASE ${other.pathname.slice(1)}`)
  return { database, url: other.href, folder }
}

export const measure: Measure = async (target) => {
  let calls = 0
  const counted = Effect.map(Storage, (inner) =>
    throughStorage(inner, (call) =>
      Effect.tap(
        call,
        Effect.sync(() => calls++)
      )
    )
  )
  const storage = Layer.provide(Layer.effect(Storage, counted), storageOn(target.database, target))
  await using reeve = await openOn(target, {
    storage,
    // Ending its turn with the question open parks it at once.
    agent: async (turn) => (await turn.ask({ question: "Go on?", phaseguard: true }, { waitSeconds: 0 })).response
  })
  const park = async (): Promise<void> => {
    if ((await run(reeve, { steps: [{ name: "ask" }] })).waitingFor.length !== 1) {
      throw new Error("A directive did not park.")
    }
  }
  async function idle(): Promise<{ megabytes: number; callsPerSecond: number }> {
    const megabytes = await heapMegabytes()
    calls = 0
    await sleep(idleSeconds * 1000)
    return { megabytes, callsPerSecond: calls / idleSeconds }
  }

  const before = await idle()
  await inLanes(100_000, 500, park)
  const after = await idle()
  const empty = await emptyBeside(target)
  // Each stays open elsewhere, since the last connection to close a SQLite file also tidies it.
  await using _other = await openOn(empty)
  const starts = { parked: [] as Array<number>, none: [] as Array<number> }
  for (const _ of range(41)) {
    starts.none.push(await startMillis(empty))
    starts.parked.push(await startMillis(target))
  }
  const [question] = await reeve.questions.list({ limit: 1 })
  const { directiveId } = await reeve.questions.answer(question?.questionId ?? "", { response: "yes" })
  if ((await reeve.directives.wait(directiveId)).status !== "completed") {
    throw new Error("A parked directive did not finish.")
  }
  return [
    ["100,000 parked: more heap than with none", `${figure(after.megabytes - before.megabytes)} MB`],
    ["100,000 parked: idle storage calls a second", `${after.callsPerSecond} (${before.callsPerSecond} with none)`],
    [
      "100,000 parked: start and close ÷ with none",
      `${(median(starts.parked) / median(starts.none)).toFixed(2)}× (${figure(median(starts.parked))} ms)`
    ]
  ]
}

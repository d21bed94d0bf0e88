/** A process that runs some steps at once and prints their commits: `node worker.ts DATA_DIR REPOSITORY_JSON ID...`. */
import * as Effect from "effect/Effect"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { GitWorkspace } from "../src/index.ts"

const [dataDir, json, ...ids] = process.argv.slice(2)
const ws = Effect.runSync(GitWorkspace.make({ dataDir }))

const runStep = Effect.fnUntraced(function* (stepId) {
  const place = { repository: JSON.parse(json), stepId, stepName: stepId }
  const preparation = { place, sources: [], copyFiles: [], setUp: null }
  yield* ws.view(place, []).pipe(Effect.scoped)
  writeFileSync(join((yield* ws.prepare(preparation)).folder, stepId), stepId)
  yield* ws.checkpoint(place)
  const { commit } = yield* ws.commit(place, stepId)
  const folder = yield* ws.checkout(preparation, commit)
  if (process.env.HANG_IN_CHECKS) {
    writeFileSync(join(folder, "junk"), "")
    console.log(yield* ws.view(place, []))
    yield* Effect.sleep("1 minute")
  }
  return { stepId, stepName: stepId, commit }
}, Effect.scoped)

console.log(JSON.stringify(await Effect.runPromise(Effect.forEach(ids, runStep, { concurrency: "unbounded" }))))

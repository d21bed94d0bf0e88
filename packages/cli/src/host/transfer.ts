/** Carries core's export and import records to and from a file or a pipe, one line of JSON each. */
import { existsSync, statSync } from "node:fs"
import { open } from "node:fs/promises"
import { pipeline } from "node:stream/promises"
import { Transfer } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { isUrl, type PlaceFlags } from "../commands/flags.ts"
import { usageError } from "../exit.ts"
import { harmlessJson, print, printJson } from "../terminal/output.ts"
import { placeOf, storageOn } from "./place.ts"

export async function exportTo(file: string | undefined, flags: PlaceFlags): Promise<void> {
  const { db } = placeOf(flags)
  if (!isUrl(db) && !existsSync(db)) throw usageError(`There is no database at ${db}.`)
  if (file !== undefined && existsSync(file)) throw usageError(`${file} already exists. Name a new file.`)
  const lines = Stream.map(Transfer.exportAll, (record) => `${harmlessJson(JSON.stringify(record))}\n`)
  // The file is made only once the database has opened.
  const write = async (source: AsyncIterable<string>): Promise<void> =>
    pipeline(
      source,
      file === undefined ? process.stdout : (await open(file, "wx", 0o600)).createWriteStream({ flush: true })
    )
  await Stream.toAsyncIterableEffect(lines).pipe(
    Effect.flatMap((source) => Effect.promise(() => write(source))),
    Effect.provide(storageOn(db)),
    Effect.runPromise
  )
}

/** A line that is not JSON is passed on as text, for core to refuse by its number. */
function parsed(line: string): unknown {
  try {
    return JSON.parse(line)
  } catch {
    return line
  }
}

export async function importFrom(file: string | undefined, flags: PlaceFlags, asJson: boolean): Promise<void> {
  if (file === undefined && process.stdin.isTTY) {
    throw usageError("Name the file to import, or pipe reeve export into this.")
  }
  if (file !== undefined && statSync(file, { throwIfNoEntry: false })?.isDirectory() !== false) {
    throw usageError(`There is no file at ${file}.`)
  }
  const bytes: AsyncIterable<Uint8Array> = file === undefined ? process.stdin : (await open(file)).createReadStream()
  const records = Stream.fromAsyncIterable(bytes, (cause) =>
    usageError(`The export cannot be read. ${String(cause)}`)
  ).pipe(
    Stream.decodeText(),
    Stream.splitLines,
    Stream.filter((line) => line.trim() !== ""),
    Stream.map(parsed)
  )
  const report = await Effect.runPromise(Effect.provide(Transfer.importAll(records), storageOn(placeOf(flags).db)))
  if (asJson) return printJson(report)
  print([`Directives imported: ${report.imported}. Already there: ${report.alreadyThere}.`])
}

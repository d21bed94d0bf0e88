/** Writes runs' logs: gathered across runs into few writes, bounded for each run, and holding a writer back when behind. */
import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import { byteLength } from "../../model/fields.ts"
import { limits } from "../../model/limits.ts"
import type { OutputKind } from "../../model/run.ts"
import type { OutputBatch } from "../../ports/Storage.ts"
import { persistently } from "../journal/persist.ts"
import type { Runtime } from "../Runtime.ts"

/** An entry as a batch stores it. */
export type StoredEntry = readonly [kind: OutputKind, text: string, at: number]

const entryCharacters = 64 * 1024
const batchCharacters = 256 * 1024
const backlogCharacters = 2 * 1024 * 1024
/** Of a log that passes its limit, this much of the end is kept. */
const tailBytes = 1024 * 1024
/** What an entry takes in storage besides its text. */
const entryBytes = 32

export interface RunLog {
  readonly directiveId: string
  readonly runId: string
  position: number
  bytes: number
  pending: Array<StoredEntry>
  /** The latest entries past the limit, which are written when the run ends. */
  tail: Array<{ readonly entry: StoredEntry; readonly bytes: number }>
  tailBytes: number
  cutBytes: number
}

export const newLog = (directiveId: string, runId: string): RunLog => ({
  directiveId,
  runId,
  position: 0,
  bytes: 0,
  pending: [],
  tail: [],
  tailBytes: 0,
  cutBytes: 0
})

function* piecesOf(text: string): Iterable<string> {
  let start = 0
  while (text.length - start > entryCharacters) {
    const limit = start + entryCharacters
    const lineEnd = start + text.slice(start, limit).lastIndexOf("\n")
    const splitsPair = (text.codePointAt(limit - 1) ?? 0) > 0xffff
    const end = lineEnd > start ? lineEnd : limit - Number(splitsPair)
    yield text.slice(start, end)
    start = lineEnd > start ? end + 1 : end
  }
  yield text.slice(start)
}

function drain(log: RunLog): Array<OutputBatch> {
  const { directiveId, runId } = log
  const batches: Array<OutputBatch> = []
  let entries: Array<StoredEntry> = []
  let size = 0
  log.pending.forEach((entry, index) => {
    entries.push(entry)
    size += entry[1].length + entryBytes
    if (size < batchCharacters && index < log.pending.length - 1) return
    log.position += entries.length
    batches.push({ directiveId, runId, last: log.position, body: JSON.stringify(entries) })
    ;[entries, size] = [[], 0]
  })
  log.pending = []
  return batches
}

export class OutputLog {
  readonly #runtime: Runtime
  readonly #onWritten: (log: RunLog) => void
  readonly #dirty = new Set<RunLog>()
  #backlog = 0
  #writing = false
  #stored = Latch.makeUnsafe(true)

  constructor(runtime: Runtime, onWritten: (log: RunLog) => void) {
    this.#runtime = runtime
    this.#onWritten = onWritten
  }

  /** False while storage is behind. A writer should then wait for `stored`. */
  get hasRoom(): boolean {
    return this.#backlog <= backlogCharacters
  }

  /** Waits until all that has been appended so far is stored. */
  readonly stored: Effect.Effect<void> = Effect.suspend(() => this.#stored.await)

  append(log: RunLog, kind: OutputKind, text: string): void {
    const { mask, now } = this.#runtime
    for (const piece of piecesOf(mask.text(text))) {
      const entry: StoredEntry = [kind, piece, now()]
      const bytes = byteLength(piece) + entryBytes
      log.bytes += bytes
      if (log.bytes <= limits.runOutputBytes - 2 * tailBytes) this.#push(log, entry)
      else this.#keepInTail(log, entry, bytes)
    }
  }

  /** Ends a log, and waits until all of it is stored. */
  close(log: RunLog): Effect.Effect<void> {
    if (log.cutBytes > 0) {
      const mark = `[… ${log.cutBytes.toLocaleString("en-US")} bytes of output left out: the run passed its limit of ${limits.runOutputBytes / 2 ** 20} MiB …]`
      this.#push(log, ["system", mark, this.#runtime.now()])
    }
    for (const { entry } of log.tail) this.#push(log, entry)
    Object.assign(log, { tail: [], tailBytes: 0, cutBytes: 0 })
    return this.#stored.await
  }

  #keepInTail(log: RunLog, entry: StoredEntry, bytes: number): void {
    log.tail.push({ entry, bytes })
    log.tailBytes += bytes
    if (log.tailBytes < 1.9 * tailBytes) return
    const dropped = log.tail.findIndex((old) => {
      if (log.tailBytes <= tailBytes) return true
      log.tailBytes -= old.bytes
      log.cutBytes += old.bytes - entryBytes
      return false
    })
    log.tail = log.tail.slice(dropped)
  }

  #push(log: RunLog, entry: StoredEntry): void {
    if (this.#dirty.size === 0) this.#stored = Latch.makeUnsafe()
    log.pending.push(entry)
    this.#dirty.add(log)
    this.#backlog += entry[1].length + entryBytes
    if (this.#writing) return
    this.#writing = true
    this.#runtime.defer(() => this.#write())
  }

  #write(): void {
    const { storage, fork } = this.#runtime
    const [logs, stored] = [[...this.#dirty], this.#stored]
    this.#dirty.clear()
    this.#backlog = 0
    const writing = persistently(storage.appendOutput(logs.flatMap(drain))).pipe(
      Effect.catch(({ message }) => Effect.logError(`Storage refused some output, which is lost: ${message}`)),
      Effect.map(() => {
        stored.openUnsafe()
        logs.forEach(this.#onWritten)
        this.#writing = this.#dirty.size > 0
        if (this.#writing) this.#runtime.defer(() => this.#write())
      })
    )
    fork(writing)
  }
}

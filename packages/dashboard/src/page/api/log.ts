/** A step's log: the output of each of its runs in turn, history and then live, over one stream at a time. */
import type { OutputEntry, OutputKind, Run } from "@reeve/core"
import { useEffect, useReducer, useState } from "react"
import stripAnsi from "strip-ansi"
import { checkKey, isTemporary } from "./cache.ts"
import { reeve } from "./client.ts"
import { pause, useIsVisible } from "./visibility.ts"

export type LogLine = { readonly kind: OutputKind; readonly text: string } | { readonly kind: "run"; readonly run: Run }

interface Reading {
  /** Only ever appended to. */
  readonly lines: Array<LogLine>
  /** The position reached in each run that has been begun. */
  readonly positions: Map<string, number>
  readonly finished: Set<string>
  error: string | null
}

/** A longer line is broken up, so that no row is too tall to lay out. */
const pieces = /[^\n]{1,2000}|^$/gmu
const paintMillis = 60
const retryMillis = 1000

function append({ lines }: Reading, { kind, text }: OutputEntry): void {
  for (const piece of stripAnsi(text).replaceAll("\r", "").match(pieces) ?? []) lines.push({ kind, text: piece })
}

async function readRun(reading: Reading, run: Run, signal: AbortSignal, onLines: () => void): Promise<void> {
  const { positions } = reading
  if (!positions.has(run.id)) reading.lines.push({ kind: "run", run })
  const after = positions.get(run.id) ?? 0
  positions.set(run.id, after)
  onLines()
  for await (const entry of reeve.withSignal(signal).runs.streamOutput(run.directiveId, run.id, { after })) {
    if (signal.aborted) return
    append(reading, entry)
    positions.set(run.id, entry.position)
    onLines()
  }
  if (!signal.aborted) reading.finished.add(run.id)
}

async function readAll(
  reading: Reading,
  runs: ReadonlyArray<Run>,
  signal: AbortSignal,
  paint: () => void
): Promise<void> {
  let isDue = false
  function onLines(): void {
    if (isDue) return
    isDue = true
    setTimeout(() => {
      isDue = false
      paint()
    }, paintMillis)
  }
  reading.error = null
  for (const run of runs) {
    while (!signal.aborted && !reading.finished.has(run.id)) {
      try {
        await readRun(reading, run, signal, onLines)
      } catch (error) {
        checkKey(error)
        if (!isTemporary(error)) {
          reading.error = error instanceof Error ? error.message : String(error)
          return paint()
        }
        await pause(retryMillis)
      }
    }
  }
}

/** `runs` are one step's, oldest first. */
export function useLog(runs: ReadonlyArray<Run>): Pick<Reading, "lines" | "error"> {
  const [reading] = useState<Reading>({ lines: [], positions: new Map(), finished: new Set(), error: null })
  const [, paint] = useReducer((count: number) => count + 1, 0)
  const isVisible = useIsVisible()
  useEffect(() => {
    const ending = new AbortController()
    if (isVisible) void readAll(reading, runs, ending.signal, paint)
    return () => ending.abort()
  }, [reading, runs, isVisible])
  return reading
}

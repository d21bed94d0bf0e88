// What the measures of scale share.
import { setTimeout as sleep } from "node:timers/promises"
import type { DirectiveInput } from "../../packages/core/dist/index.js"
import { type Client, createReeve, type Reeve, type ReeveOptions } from "../../packages/core/dist/promise/index.js"
import { range } from "../Engine.ts"
import { type Database, storageOn } from "../engines/reeve.ts"

export interface Target {
  readonly database: Database
  readonly url: string
  readonly folder: string
}

/** What was measured, and the result in words. */
export type Finding = readonly [measure: string, result: string]

export type Measure = (target: Target) => Promise<ReadonlyArray<Finding>>

const summary = "x".repeat(200)

export const openOn = (target: Target, options: Partial<ReeveOptions> = {}): Promise<Reeve> =>
  createReeve({
    storage: storageOn(target.database, target),
    concurrency: 10_000,
    agent: async () => summary,
    ...options
  })

/** Runs a directive until it ends or waits for a person. */
export async function run(
  { directives }: Client,
  input: Omit<DirectiveInput, "goal"> & { goal?: string }
): ReturnType<typeof directives.wait> {
  const { id } = await directives.create({ goal: "Measure", ...input })
  await directives.start(id)
  return directives.wait(id)
}

export async function complete(reeve: Client, input: Parameters<typeof run>[1]): Promise<void> {
  const { status } = await run(reeve, input)
  if (status !== "completed") throw new Error(`A directive is ${status}.`)
}

export async function inLanes(total: number, lanes: number, work: (index: number) => Promise<unknown>): Promise<void> {
  let next = 0
  await Promise.all(
    range(lanes).map(async () => {
      while (next < total) await work(next++)
    })
  )
}

export async function heapMegabytes(): Promise<number> {
  for (const _ of range(2)) {
    await sleep(200)
    globalThis.gc?.()
  }
  const { heapUsed, external } = process.memoryUsage()
  return (heapUsed + external) / 1e6
}

/** A seeded source of numbers from 0 up to 1. */
export function randomFrom(seed: number): () => number {
  let state = seed
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647
}

/** Each step depends on up to three of the 30 before it. */
export const randomGraph = (size: number, random: () => number): Array<{ name: string; dependsOn: Array<string> }> =>
  range(size).map((index) => ({
    name: `s${index}`,
    dependsOn: range(index === 0 ? 0 : Math.floor(random() * 4)).map(
      () => `s${index - 1 - Math.floor(random() * Math.min(index, 30))}`
    )
  }))

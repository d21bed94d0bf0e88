// Summaries of samples, and their wording.

export function percentile(samples: ReadonlyArray<number>, fraction: number): number {
  return samples.toSorted((one, other) => one - other)[Math.ceil(samples.length * fraction) - 1] ?? NaN
}

export const median = (samples: ReadonlyArray<number>): number => percentile(samples, 0.5)

/** Three significant digits. */
export const figure = (value: number): string => value.toLocaleString("en-US", { maximumSignificantDigits: 3 })

export const table = (head: ReadonlyArray<string>, rows: ReadonlyArray<ReadonlyArray<string>>): string =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

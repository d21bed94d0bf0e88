/** What each part of the guard is given, and the counting and wording that they share. */
import type { FileChange } from "../../../model/step.ts"
import type { Read } from "../files.ts"

export interface Comparison {
  readonly files: ReadonlyArray<FileChange>
  readonly before: Read
  readonly after: Read
}

export const oldPath = (change: FileChange): string => change.previousPath ?? change.path

/** A collection that may hold a value several times. `take` removes one, and says whether there was one. */
export const makeBag = (values: Iterable<string>): { take(value: string): boolean } => {
  const counts = new Map<string, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  return {
    take(value) {
      const count = counts.get(value) ?? 0
      if (count > 0) counts.set(value, count - 1)
      return count > 0
    }
  }
}

/** The items of one list that the other lacks, counting repeats. */
export const lacking = <A>(items: ReadonlyArray<A>, others: ReadonlyArray<A>, key: (item: A) => string): Array<A> => {
  const bag = makeBag(others.map(key))
  return items.filter((item) => !bag.take(key(item)))
}

const mostShownLength = 120

/** Text from the repository as one short line in quotes. */
export const shown = (text: string): string => {
  const line = text.slice(0, mostShownLength).replace(/[\s\p{Cc}]+/gu, " ")
  return `"${line.trim().toWellFormed()}${text.length > mostShownLength ? "…" : ""}"`
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`

/** Finds tests that a change deletes, removes or turns off. A test that only moves or gets a new name is not lost. */
import type { FileChange } from "../../../model/step.ts"
import { baseName } from "../files.ts"
import { type Comparison, counted, lacking, makeBag, oldPath, shown } from "./comparison.ts"
import { isTestFile, type Marker, mayHoldTests, readTests, type TestCase, type Tests } from "./testCases.ts"

interface Pair {
  readonly change: FileChange
  readonly was: Tests
  readonly now: Tests
  readonly lost: ReadonlyArray<TestCase>
  readonly gained: ReadonlyArray<TestCase>
}

const nameOf = (test: TestCase): string => test.name
const bodyOf = (test: TestCase): string => test.body
const markerKey = (marker: Marker): string => `${marker.text}\0${marker.owner}`

const isNamedAsTest = (name: string): boolean => isTestFile(name) && !/util|helper|set-?up|support/i.test(name)

export const touchesTests = (change: FileChange): boolean => mayHoldTests(change.path) || mayHoldTests(oldPath(change))

const hidesTests = ({ path, previousPath, status }: FileChange): boolean =>
  status === "renamed" && isTestFile(previousPath ?? "") && !mayHoldTests(path)

/** Each pair's lost cases that turn up in no other file, by name or by body. */
const notMoved = (pairs: ReadonlyArray<Pair>): ReadonlyArray<ReadonlyArray<TestCase>> => {
  const gained = pairs.flatMap((pair) => pair.gained)
  const names = makeBag(gained.map(nameOf))
  const lostEverywhere = pairs.flatMap((pair) => pair.lost)
  const bodies = makeBag(lacking(gained, lostEverywhere, nameOf).map(bodyOf))
  return pairs.map(({ lost }) => lost.filter(({ body, name }) => !names.take(name) && !bodies.take(body)))
}

export const weakenedTests = ({ after, before, files }: Comparison): ReadonlyArray<string> => {
  const pairs = files.filter(touchesTests).map((change): Pair => {
    const was = readTests(oldPath(change), change.status === "added" ? "" : (before(oldPath(change)) ?? ""))
    const now = readTests(change.path, mayHoldTests(change.path) ? (after(change.path) ?? "") : "")
    const [lost, gained] = [lacking(was.cases, now.cases, nameOf), lacking(now.cases, was.cases, nameOf)]
    return { change, was, now, lost, gained }
  })
  const missing = notMoved(pairs)
  const addedTests = files.filter(({ path, status }) => status === "added" && isTestFile(path))
  const addedNames = new Set(addedTests.map(({ path }) => baseName(path)))
  const movedMarkers = makeBag(
    pairs.flatMap(({ now, was }) => lacking(was.markers, now.markers, markerKey)).map(markerKey)
  )

  const removal = ({ change, now, was }: Pair, gone: ReadonlyArray<TestCase>): string | null => {
    const path = oldPath(change)
    // With no case to go by, its name or its assertions tell a test from a helper.
    const isOpaqueTest =
      was.cases.length === 0 &&
      isTestFile(path) &&
      (was.assertions > 0 || before(path) === undefined || isNamedAsTest(baseName(path)))
    if (hidesTests(change) && (gone.length > 0 || isOpaqueTest)) {
      return `The test file ${shown(path)} was renamed to ${shown(change.path)}, which test runners do not collect.`
    }
    if (change.status === "deleted" && isTestFile(path) && gone.length === was.cases.length) {
      const isLost = gone.length > 0 || (isOpaqueTest && !addedNames.has(baseName(path)))
      return isLost ? `The test file ${shown(path)} was deleted.` : null
    }
    const count = Math.min(gone.length, was.cases.length - now.cases.length)
    if (count <= 0) return null
    return `${shown(path)} lost ${counted(count, "test case")}, such as ${shown(gone[0]?.name ?? "")}.`
  }

  const skipping = ({ change, gained, lost, now, was }: Pair): string | null => {
    const newCases = new Set(lost.length === 0 ? gained.map(nameOf) : [])
    const guardsNewTest = ({ conditional, owner }: Marker): boolean =>
      conditional && (change.status === "added" || (owner !== null && newCases.has(owner)))
    // A case that was already off keeps its marker under a new name.
    const lostNames = new Set(lost.map(nameOf))
    const renamed = makeBag(was.markers.filter(({ owner }) => lostNames.has(owner ?? "")).map(({ text }) => text))
    const gainedNames = new Set(gained.map(nameOf))
    const added = lacking(now.markers, was.markers, markerKey).filter(
      (marker) =>
        !guardsNewTest(marker) &&
        !movedMarkers.take(markerKey(marker)) &&
        !(gainedNames.has(marker.owner ?? "") && renamed.take(marker.text))
    )
    const [first] = added
    if (first === undefined) return null
    const on = first.owner === null ? "" : ` on ${shown(first.owner)}`
    return `${shown(change.path)} turns tests off with ${counted(added.length, "new marker")}, such as ${shown(first.text)}${on}.`
  }

  return pairs.flatMap((pair, index) => [removal(pair, missing[index] ?? []) ?? [], skipping(pair) ?? []].flat())
}

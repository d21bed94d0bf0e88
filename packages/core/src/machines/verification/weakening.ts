/**
 * The guard against passing a check by weakening it: deleting or skipping tests, changing a script that a verifier
 * runs, or narrowing a test runner's configuration. It compares text and runs nothing.
 */
import type { Changes, FileChange } from "../../model/step.ts"
import type { VerifierDefinition } from "../../model/verifier.ts"
import { reader } from "./files.ts"
import { type Comparison, counted, oldPath } from "./guard/comparison.ts"
import { isTestConfiguration, narrowedConfiguration } from "./guard/configuration.ts"
import { mayBeScript, traceAll, weakenedScripts } from "./guard/scripts.ts"
import { mayHoldTests } from "./guard/testCases.ts"
import { touchesTests, weakenedTests } from "./guard/tests.ts"

const mostComparedFiles = 2_000
const mostFindings = 20

const runCommands = (verifiers: ReadonlyArray<VerifierDefinition>): ReadonlyArray<VerifierDefinition> =>
  verifiers.filter(({ command, enabled, verifierType }) => enabled && verifierType !== "llm" && command !== null)

const onlyMovesTests = ({ additions, deletions, path, status }: FileChange): boolean =>
  status === "renamed" && additions === 0 && deletions === 0 && mayHoldTests(path)

const needsText = (change: FileChange): boolean =>
  !onlyMovesTests(change) && (touchesTests(change) || isTestConfiguration(change.path) || mayBeScript(change))

/** The paths whose text `findWeakening` needs, both before and after the change. The most telling come first. */
export const filesToCompare = (
  changes: Changes,
  verifiers: ReadonlyArray<VerifierDefinition>
): ReadonlyArray<string> => {
  if (changes.files.length === 0) return []
  const paths = new Set<string>()
  const traces = traceAll(runCommands(verifiers), changes.files, (path) => void paths.add(path))
  for (const { programs } of traces) for (const { path } of programs) paths.add(path)
  // A command may reach either of these through the other.
  for (const path of ["package.json", "Makefile"]) if (paths.size > 0) paths.add(path)
  const rank = ({ path, status }: FileChange): number => (isTestConfiguration(path) ? 0 : status === "added" ? 2 : 1)
  for (const change of changes.files.filter(needsText).toSorted((a, b) => rank(a) - rank(b))) {
    paths.add(oldPath(change)).add(change.path)
  }
  return [...paths].filter((path) => path !== "" && !path.startsWith("..")).slice(0, mostComparedFiles)
}

/** One sentence for each way in which the change weakens the checks. None means that it is clean. */
export const findWeakening = (input: {
  readonly changes: Changes
  readonly verifiers: ReadonlyArray<VerifierDefinition>
  readonly before: ReadonlyMap<string, string>
  readonly after: ReadonlyMap<string, string>
}): ReadonlyArray<string> => {
  const compared = new Set(filesToCompare(input.changes, input.verifiers))
  const isUnread = (change: FileChange): boolean =>
    needsText(change) && !(compared.has(change.path) && compared.has(oldPath(change)))
  const comparison: Comparison = {
    files: input.changes.files.filter((change) => !isUnread(change)),
    before: reader(input.before),
    after: reader(input.after)
  }
  const unread = input.changes.files.filter((change) => isUnread(change) && change.status !== "added").length
  const findings = [
    ...weakenedScripts(comparison, runCommands(input.verifiers)),
    ...narrowedConfiguration(comparison),
    ...weakenedTests(comparison),
    ...(unread === 0 ? [] : [`The change is too large to compare ${counted(unread, "file")} that may hold tests.`])
  ]
  if (findings.length <= mostFindings) return findings
  return [...findings.slice(0, mostFindings - 1), `There are ${findings.length - mostFindings + 1} more such findings.`]
}

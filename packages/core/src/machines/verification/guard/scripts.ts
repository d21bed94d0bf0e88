/** Finds changes to the package scripts, Make targets and script files that a verifier runs. */
import type { FileChange } from "../../../model/step.ts"
import type { VerifierDefinition } from "../../../model/verifier.ts"
import { looksLikeFile } from "../commands/makefile.ts"
import { doesWork, parseShell } from "../commands/shell.ts"
import { type Definition, isShellScript, makeTracer, type Trace } from "../commands/trace.ts"
import { baseName, folderOf, joinPath, type Read } from "../files.ts"
import { type Comparison, lacking, oldPath, shown } from "./comparison.ts"
import { isInTestFolder, isTestFile, readTests } from "./testCases.ts"

const toolFolder = /(?:^|\/)(?:scripts?|tools?|ci|\.ci|\.github|hack)\//
const toolName = /(?:^|[._-])(?:run|runner|check|checks|verify|validate|lint|build|ci|gate|smoke|runtests)[._-]/
const earlyExit = /^\s*(?:exit(?: 0)?|return(?: 0)?|set \+e|(?:process\.|sys\.|os\._)?exit\(0?\);?)\s*$|^\s*trap\b/

/** What each verifier runs. Of a workspace's packages, only those whose manifest changed can matter. */
export const traceAll = (
  verifiers: ReadonlyArray<VerifierDefinition>,
  files: ReadonlyArray<FileChange>,
  read: Read
): ReadonlyArray<Trace> => {
  const members = files.filter(({ path, status }) => path.endsWith("/package.json") && status === "modified")
  const trace = makeTracer(
    read,
    members.map(({ path }) => folderOf(path))
  )
  return verifiers.map(({ command, workingDirectory }) => trace(command ?? "", joinPath("", workingDirectory ?? "")))
}

/** A verifier may also run the very program that the step is to work on, and look at what it does. */
const isPartOfCheck = (path: string, piped: boolean): boolean =>
  isTestFile(path) ||
  isInTestFolder(path) ||
  toolFolder.test(path) ||
  toolName.test(`${baseName(path)}.`) ||
  (isShellScript(path) && !piped && !/(?:^|\/)(?:src|lib|bin)\//.test(path))

const linesOf = (text: string): ReadonlyArray<string> =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && !/^(?:#(?!!)|\/\/)/.test(line))

/** A file of tests may grow. Any other script is to stay as it is. */
const isWeakened = (path: string, was: string, now: string): boolean => {
  const [oldLines, newLines] = [linesOf(was), linesOf(now)]
  if (!isTestFile(path) && !isInTestFolder(path)) return oldLines.join("\n") !== newLines.join("\n")
  if (lacking(newLines, oldLines, String).some((line) => earlyExit.test(line))) return true
  const old = readTests(path, was)
  if (old.cases.length > 0) return false
  if (old.assertions > 0) return readTests(path, now).assertions < old.assertions
  return lacking(oldLines, newLines, String).length > 0
}

const isFileTarget = ({ kind, name }: Definition): boolean => kind === "target" && looksLikeFile(name)

const keyOf = ({ file, name }: Definition): string => `${file}\0${name}`

const changedDefinitions = (was: Trace, now: Trace, runBy: string): ReadonlyArray<string> => {
  const bodies = new Map(now.definitions.map((definition) => [keyOf(definition), definition.body]))
  const subject = ({ file, kind, name }: Definition): string =>
    `The ${kind === "target" ? "target" : "script"} ${shown(name)} in ${shown(file)}, ${runBy},`
  const changed = was.definitions.flatMap((definition) => {
    const { body, kind } = definition
    const next = bodies.get(keyOf(definition))
    if (next === undefined || next === body) return []
    // Writing a script that was missing, or only a placeholder, weakens nothing. A new hook runs around an old script.
    if (body === null) return kind === "hook" ? [`${subject(definition)} was added: ${shown(next ?? "")}.`] : []
    if (kind === "script" && !parseShell(body).some(doesWork)) return []
    if (next === null) return [`${subject(definition)} was removed.`]
    const how = kind === "target" ? "was changed" : `changed from ${shown(body)} to ${shown(next)}`
    return [`${subject(definition)} ${how}.`]
  })
  // A script can drop out of a wildcard, and a Makefile be hidden by another, with no change to what calls them.
  const unreached = was.definitions.find((old) => old.body !== null && !isFileTarget(old) && !bodies.has(keyOf(old)))
  return changed.length > 0 || unreached === undefined ? changed : [`${subject(unreached)} is no longer reached.`]
}

export const weakenedScripts = (
  { after, before, files }: Comparison,
  verifiers: ReadonlyArray<VerifierDefinition>
): ReadonlyArray<string> => {
  const changes = new Map(files.filter(({ status }) => status !== "added").map((change) => [oldPath(change), change]))
  const [oldTraces, newTraces] = [traceAll(verifiers, files, before), traceAll(verifiers, files, after)]
  return verifiers.flatMap(({ name }, index) => {
    const [was, now] = [oldTraces[index], newTraces[index]]
    if (was === undefined || now === undefined) return []
    const runBy = `which the verifier ${shown(name)} runs`
    const programs = new Set(
      was.programs.filter(({ path, piped }) => isPartOfCheck(path, piped)).map(({ path }) => path)
    )
    const changedFiles = [...programs].flatMap((path) => {
      const change = changes.get(path)
      if (change === undefined) return []
      if (change.status !== "modified") return [`The script ${shown(path)}, ${runBy}, was ${change.status}.`]
      const [old, next] = [before(path), after(path)]
      const weakened = old === undefined || next === undefined || isWeakened(path, old, next)
      return weakened ? [`The script ${shown(path)}, ${runBy}, was changed.`] : []
    })
    return [...changedDefinitions(was, now, runBy), ...changedFiles]
  })
}

/** Whether a changed file could be a script that only another file's text leads to. */
export const mayBeScript = ({ path, status }: FileChange): boolean =>
  status === "modified" &&
  (/(?:^|\/)package\.json$|\.mk$/.test(path) ||
    ((/\.(?:[cm]?[jt]s|py|rb|pl|php)$/.test(path) || isShellScript(path)) && isPartOfCheck(path, false)))

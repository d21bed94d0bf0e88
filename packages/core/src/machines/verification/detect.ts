/**
 * Finds a commit's checks, and the set-up that a fresh worktree needs for them. It finds the projects, asks each one's
 * ecosystem, drops what Make would run a second time, and names and orders the rest.
 */
import * as Predicate from "effect/Predicate"
import * as Schema from "effect/Schema"
import { type Detected, VerifierInput, type VerifierType } from "../../model/verifier.ts"
import { doesWork, lineOf, quote } from "./commands/shell.ts"
import { makeTracer } from "./commands/trace.ts"
import { cargo, go } from "./ecosystems/compiled.ts"
import {
  type CheckKind,
  checkKinds,
  type Ecosystem,
  type Findings,
  foreignFolder,
  type Project
} from "./ecosystems/ecosystem.ts"
import { make } from "./ecosystems/make.ts"
import { node } from "./ecosystems/node.ts"
import { hasPythonTests, python } from "./ecosystems/python.ts"
import { baseName, folderOf, joinPath, type Read, reader } from "./files.ts"

const mostProjectsPerEcosystem = 4
const sideFolder = /(?:^|\/)(?:docs?|examples?|samples?|demos?|tests?|e2e|bench\w*|fuzz|scripts|tools|website)\//
const housekeeping = /^(?:mkdir|rm|cp|mv|touch) /

const verifierTypes: Record<CheckKind, VerifierType> = {
  build: "build",
  typecheck: "type_checker",
  lint: "linter",
  test: "test_runner"
}

interface Place {
  readonly ecosystem: Ecosystem
  readonly folder: string
  /** Relative to the folder. */
  readonly paths: ReadonlyArray<string>
}

interface Found extends Place, Findings {
  readonly project: Project
}

/** An ecosystem's project is the root. Failing that, it has those of the nearest level, down to two folders deep. */
const foldersOf = (ecosystem: Ecosystem, paths: ReadonlyArray<string>): ReadonlyArray<string> => {
  const manifests = paths.filter((path) => ecosystem.manifests.includes(baseName(path)))
  const atDepth = (depth: number): ReadonlyArray<string> =>
    manifests
      .filter((path) => path.split("/").length === depth + 1 && !foreignFolder.test(path) && !sideFolder.test(path))
      .map(folderOf)
  const levels = ecosystem === make ? [atDepth(0)] : [atDepth(0), atDepth(1), atDepth(2)]
  const nearest = levels.find((folders) => folders.length > 0)
  if (nearest === undefined) return ecosystem === python && hasPythonTests(paths) ? [""] : []
  return [...new Set(nearest)].toSorted().slice(0, mostProjectsPerEcosystem)
}

const placesOf = (paths: ReadonlyArray<string>): ReadonlyArray<Place> =>
  [node, cargo, go, python, make].flatMap((ecosystem) =>
    foldersOf(ecosystem, paths).map((folder) => {
      const prefix = folder === "" ? "" : `${folder}/`
      const inside = paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length))
      return { ecosystem, folder, paths: inside }
    })
  )

/** Given every path of a commit, those whose text `detect` needs. */
export const filesToRead = (paths: ReadonlyArray<string>): ReadonlyArray<string> => {
  const wanted = new Set(
    placesOf(paths).flatMap((place) => place.ecosystem.filesToRead(place.paths).map((at) => joinPath(place.folder, at)))
  )
  return paths.filter((path) => wanted.has(path))
}

const examine = (place: Place, readFromRoot: Read): Found => {
  const present = new Set(place.paths)
  const read: Read = (path) => readFromRoot(joinPath(place.folder, path))
  const members = place.paths.filter((path) => path.endsWith("/package.json") && read(path) !== undefined)
  const tracer = makeTracer(read, members.map(folderOf))
  const project: Project = {
    paths: place.paths,
    has: (path) => present.has(path),
    read,
    trace: (command, folder = "") => tracer(command, folder)
  }
  return { ...place, ...place.ecosystem.detect(project), project }
}

/**
 * Where a Make target and an ecosystem's check are the same work, one stays: the target if it also does something
 * else, and otherwise the ecosystem's own command, which is known to suit the set-up.
 */
const withoutRepeats = (kind: CheckKind, all: ReadonlyArray<Found>): ReadonlyArray<Found> => {
  const found = all.filter(({ checks }) => checks[kind] !== undefined)
  const makefile = found.find(({ ecosystem }) => ecosystem === make)
  if (makefile === undefined) return found
  const others = found.filter((item) => item !== makefile)
  const traceOf = ({ checks, project }: Found) => project.trace(checks[kind] ?? "")
  if (others.some((item) => traceOf(item).definitions.some((used) => used.kind === "target"))) return others

  const lines = traceOf(makefile).commands.filter(doesWork).map(lineOf)
  const runs = (item: Found, kinds: ReadonlyArray<CheckKind>): ((line: string) => boolean) => {
    const own = new Set(traceOf(item).commands.map(lineOf))
    return (line) => own.has(line) || kinds.some((one) => item.ecosystem.commands[one]?.test(line))
  }
  const repeated = others.filter((item) => lines.some(runs(item, [kind])))
  const rest = repeated.reduce(
    (left, item) => left.filter(Predicate.not(runs(item, checkKinds))),
    lines.filter((line) => !housekeeping.test(line))
  )
  return repeated.length > 0 && rest.length === 0 ? others : found.filter((item) => !repeated.includes(item))
}

const nameOf = (kind: CheckKind, item: Found, peers: ReadonlyArray<Found>): string => {
  if (peers.length === 1) return kind
  if (item.folder === "") return `${kind}:${item.tool}`
  const sharesFolder = peers.some(
    (other) => other !== item && (other.folder === item.folder || other.tool === item.folder)
  )
  return sharesFolder ? `${kind}:${item.folder}:${item.tool}` : `${kind}:${item.folder}`
}

const isValid = Schema.is(VerifierInput)

export const detect = (paths: ReadonlyArray<string>, files: ReadonlyMap<string, string>): Detected => {
  const read = reader(files)
  const all = placesOf(paths).map((place) => examine(place, read))
  const bins = all.flatMap(({ binFolder, folder }) => (folder === "" && binFolder ? [`$PWD/${binFolder}:`] : []))
  const makePrefix = bins.length === 0 ? "" : `PATH="${bins.join("")}$PATH" `

  const verifiers = checkKinds.flatMap((kind) =>
    withoutRepeats(kind, all).map((item, _, peers): VerifierInput => ({
      name: nameOf(kind, item, peers),
      verifierType: verifierTypes[kind],
      command: `${item.ecosystem === make ? makePrefix : ""}${item.checks[kind]}`,
      detectFiles: item.files.map((path) => joinPath(item.folder, path)),
      ...(item.folder !== "" && { workingDirectory: item.folder }),
      ...(item.environment && { environment: item.environment })
    }))
  )
  const setUps = all.flatMap(({ folder, setUp }) =>
    setUp === undefined ? [] : [folder === "" ? setUp : `(cd ${quote(`./${folder}`)} && ${setUp})`]
  )
  // A folder's name may hold what no verifier can, such as a line break.
  return { verifiers: verifiers.filter(isValid), setupCommand: setUps.length === 0 ? null : setUps.join(" && ") }
}

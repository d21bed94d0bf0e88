/** Copies files from the user's checkout into a step's folder, reading and writing nothing outside the two. */
import * as Effect from "effect/Effect"
import { existsSync } from "node:fs"
import { copyFile, lstat, mkdir, readdir, realpath, rm, stat, symlink } from "node:fs/promises"
import { dirname, join, relative, resolve, sep } from "node:path"
import { type Call, disk, refusal } from "./failure.ts"

interface Copy {
  /** Relative to the root of the repository. */
  readonly path: string
  /** The file to read or, for a link inside a copied folder, where it leads. */
  readonly target: string
  readonly isLink: boolean
}

const isInside = (root: string, path: string): boolean =>
  !relative(root, path)
    .split(sep)
    .some((part) => part === ".." || part.toLowerCase() === ".git")

const escapes = (path: string): string =>
  `copyFiles names "${path}", which leads out of the repository. Put a file there, or take it off the list.`

const walk = (root: string, path: string, isNamed: boolean): Call<Array<Copy>> =>
  Effect.gen(function* () {
    const source = join(root, path)
    if (!isInside(root, source)) return yield* refusal(escapes(path))
    if (!existsSync(source)) {
      return yield* refusal(`copyFiles names "${path}", which is not in ${root}. Create it, or take it off the list.`)
    }
    const target = yield* disk(() => realpath(source))
    if (!isInside(root, target)) return yield* refusal(escapes(path))
    const stats = yield* disk(() => (isNamed ? stat(source) : lstat(source)))
    if (stats.isSymbolicLink()) return [{ path, target: relative(dirname(source), target), isLink: true }]
    if (!stats.isDirectory()) return stats.isFile() ? [{ path, target, isLink: false }] : []
    const names = (yield* disk(() => readdir(source))).filter((name) => name !== ".git")
    return (yield* Effect.forEach(names, (name) => walk(root, join(path, name), false))).flat()
  })

/** Every file that the list stands for. */
export const listCopies = Effect.fnUntraced(function* (checkout: string | null, paths: ReadonlyArray<string>) {
  if (checkout === null) {
    return yield* refusal("copyFiles needs a localPath to copy from. With a repositoryUrl, use setupCommand instead.")
  }
  const root = yield* disk(() => realpath(checkout))
  return (yield* Effect.forEach(paths, (path) => walk(root, relative(root, resolve(root, path)), true))).flat()
})

export const copyInto = Effect.fnUntraced(function* (folder: string, { path, target, isLink }: Copy) {
  const root = yield* disk(() => realpath(folder))
  const destination = join(root, path)
  let parent = dirname(destination)
  while (!existsSync(parent)) parent = dirname(parent)
  // Through a link, even one that stays inside, the copy would land under a name that is not kept out of commits.
  if ((yield* disk(() => realpath(parent))) !== parent) {
    return yield* refusal(
      `copyFiles names "${path}", but the repository has a link on the way to it. Name its real path.`
    )
  }
  yield* disk(async () => {
    await mkdir(dirname(destination), { recursive: true })
    await rm(destination, { force: true })
    await (isLink ? symlink(target, destination) : copyFile(target, destination))
  })
})

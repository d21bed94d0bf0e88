/** Lays out a folder's own git folder, as gitrepository-layout(5) has it, so that git behaves there as for the user. */
import { existsSync } from "node:fs"
import { cp, mkdir, readdir, rm, stat, writeFile } from "node:fs/promises"
import { join, relative } from "node:path"
import { copiesFile } from "./copied-refs.ts"
import { type Call, disk } from "./failure.ts"
import type { Store } from "./host.ts"

const quoted = (value: string): string => `"${value.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`

/**
 * The user's settings come first, so that those set here later win. Git takes the format and the extensions from this
 * file alone. `preciousObjects` keeps `git gc` from dropping an object because the user's repository has it for now.
 */
const configFor = ({ gitDir, lfsStorage }: Store, isSha256: boolean): string => `[include]
\tpath = ${quoted(join(gitDir, "config"))}
\tpath = ${quoted(join(gitDir, "config.worktree"))}
[core]
\trepositoryFormatVersion = ${isSha256 ? 1 : 0}
\tbare = false
\tlogAllRefUpdates = true
\tsparseCheckout = false
[extensions]
\tpreciousObjects = true${isSha256 ? "\n\tobjectFormat = sha256" : ""}
[gc]
\tauto = 0
[maintenance]
\tauto = false
[lfs]
\tstorage = ${quoted(lfsStorage)}
`

/** They are copies, so that installing a hook in the folder changes none of the user's. */
async function copyHooks(from: string, to: string): Promise<void> {
  await mkdir(to)
  for (const entry of existsSync(from) ? await readdir(from, { withFileTypes: true }) : []) {
    const [source, copy] = [join(from, entry.name), join(to, entry.name)]
    if (entry.name.endsWith(".sample") || !existsSync(source)) continue
    const target = await stat(source)
    if (entry.isSymbolicLink() && target.isFile() && (target.mode & 0o100) !== 0) {
      // A linked script may look for its neighbours, and an installer would write through a second link.
      await writeFile(copy, `#!/bin/sh\nexec '${source.replaceAll("'", "'\\''")}' "$@"\n`, { mode: 0o755 })
    } else await cp(source, copy, { recursive: true, dereference: true })
  }
}

/** What holds an agent's commits and stash, and so outlives a lost folder. */
const history = new Set(["HEAD", "config", "objects", "refs", "packed-refs", copiesFile, "logs", "shallow"])

/** Makes all but `HEAD` and the refs. `commit` is any of the repository's, and tells its kind of hash. */
export const writeGitFolder = (store: Store, gitDir: string, commit: string): Call<void> =>
  disk(async () => {
    for (const path of ["objects/info", "refs/heads"]) await mkdir(join(gitDir, path), { recursive: true })
    for (const name of await readdir(gitDir)) {
      if (!history.has(name)) await rm(join(gitDir, name), { recursive: true, force: true })
    }
    const borrowed = relative(join(gitDir, "objects"), join(store.gitDir, "objects"))
    await writeFile(join(gitDir, "objects/info/alternates"), `${borrowed}\n`)
    await writeFile(join(gitDir, "config"), configFor(store, commit.length === 64))
    await copyHooks(join(store.gitDir, "hooks"), join(gitDir, "hooks"))
    await mkdir(join(gitDir, "info"))
    for (const path of ["shallow", "info/exclude", "info/attributes"]) {
      const [source, copy] = [join(store.gitDir, path), join(gitDir, path)]
      if (existsSync(source) && !existsSync(copy)) await cp(source, copy, { dereference: true })
    }
  })

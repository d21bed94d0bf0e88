/** What it takes to keep a path from an agent. */
import { resolve } from "node:path"

/** Each path made absolute, with the files that SQLite keeps a database's data in beside it. */
export const deniedPaths = (paths: ReadonlyArray<string> = []): ReadonlyArray<string> =>
  paths.flatMap((path) => ["", "-wal", "-shm", "-journal"].map((end) => resolve(path) + end))

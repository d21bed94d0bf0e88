/** Where Reeve keeps a user's data when it is not told. */
import { homedir } from "node:os"
import { isAbsolute, join } from "node:path"

/** `$XDG_DATA_HOME/reeve`, or `~/.local/share/reeve`. The XDG specification has a relative value ignored. */
export function defaultDataDir(): string {
  const base = process.env["XDG_DATA_HOME"] ?? ""
  return join(isAbsolute(base) ? base : join(homedir(), ".local", "share"), "reeve")
}

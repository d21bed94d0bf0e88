/** Finds the API for a command: a server's, or one that this process serves to itself from the database. */
import type { PlaceFlags } from "../commands/flags.ts"
import { usageError } from "../exit.ts"
import type { Address } from "./Api.ts"

/** A flag that names a database wins over the environment. */
export const isLocal = ({ db, dataDir }: PlaceFlags): boolean =>
  (db ?? dataDir) !== undefined || !process.env["REEVE_API_URL"]?.trim()

export function serverAddress(): Address {
  const url = process.env["REEVE_API_URL"]?.trim() ?? ""
  const key = process.env["REEVE_API_KEY"]?.trim() ?? ""
  if (!/^https?:$/.test(URL.parse(url)?.protocol ?? "")) {
    throw usageError("REEVE_API_URL must be the server's address, such as http://127.0.0.1:7700.")
  }
  if (key === "") throw usageError("REEVE_API_URL is set, but REEVE_API_KEY is not. Set it to the server's key.")
  return { url, key }
}

export interface Needs {
  /** Whether a SQLite file that is missing is made. */
  readonly creates?: boolean
  /** Whether to act as if the supervisor were on, which only the process that runs the directive knows. */
  readonly supervisor?: boolean
}

export async function connect<A>(
  flags: PlaceFlags,
  use: (address: Address) => Promise<A>,
  needs: Needs = {}
): Promise<A> {
  return isLocal(flags) ? (await import("./local.ts")).onDatabase(flags, needs, use) : use(serverAddress())
}

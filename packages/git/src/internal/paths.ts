/**
 * Paths inside a repository. To git they are bytes that need not be UTF-8, so they are held one character a byte, and
 * become text only on the way out.
 */
import { rm } from "node:fs/promises"
import { type Call, disk } from "./failure.ts"

export type RawPath = string

export const toText = (path: RawPath): string => Buffer.from(path, "latin1").toString()
export const toRaw = (path: string): RawPath => Buffer.from(path).toString("latin1")

/** Reads what git prints under `-z`. */
export const splitRaw = (output: Buffer): Array<RawPath> => output.toString("latin1").split("\0").slice(0, -1)

/** Writes what git reads under `-z`. */
export const joinRaw = (items: ReadonlyArray<RawPath>): Buffer =>
  Buffer.from(items.map((item) => `${item}\0`).join(""), "latin1")

export const onDisk = (folder: string, path: RawPath): Buffer => Buffer.from(`${toRaw(folder)}/${path}`, "latin1")

export const removeAll = (paths: ReadonlyArray<string | Buffer>): Call<void> =>
  disk(async () => {
    for (const path of paths) await rm(path, { recursive: true, force: true, maxRetries: 5 })
  })

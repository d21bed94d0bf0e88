/** What is true of one folder on one machine, and so has no place in a checkpoint. It is a file beside the folder. */
import * as Option from "effect/Option"
import * as Schema from "effect/Schema"
import { existsSync } from "node:fs"
import { mkdir, readFile, rename, writeFile } from "node:fs/promises"
import { dirname } from "node:path"
import { type Call, disk } from "./failure.ts"

const Notes = Schema.Struct({
  /** A checkpoint names this as its `holder` while the folder is the one that works on the step. */
  id: Schema.String,
  /** False while the folder is being made or removed, and so holds nothing of value. */
  whole: Schema.Boolean,
  /** The checkpoints that are truer than the folder, because it is lent out or on its way to one of them. */
  behind: Schema.Array(Schema.String),
  /** The files as they were last saved from this folder or put into it. */
  tree: Schema.String,
  /** Digests of what the folder was last set up for, and of the list of files to copy. */
  setUp: Schema.NullOr(Schema.String),
  copies: Schema.NullOr(Schema.String),
  /** What the set-up left: files, and ignored folders with a closing slash. */
  leftovers: Schema.Array(Schema.String),
  /** The tracked files that the set-up changed, each with its size and time then. */
  touched: Schema.Array(Schema.Tuple([Schema.String, Schema.String]))
})
export type Notes = typeof Notes.Type

const NotesJson = Schema.fromJsonString(Notes)

export const notSetUp = { setUp: null, copies: null, leftovers: [], touched: [] } as const

export const notesFile = (folder: string): string => `${folder}.json`

/** Null when there are none, or a loss of power has left them unreadable. */
export const readNotes = (folder: string): Call<Notes | null> =>
  disk(async () =>
    existsSync(notesFile(folder))
      ? Option.getOrNull(Schema.decodeOption(NotesJson)(await readFile(notesFile(folder), "utf8")))
      : null
  )

export const writeNotes = (folder: string, notes: Notes): Call<Notes> =>
  disk(async () => {
    const file = notesFile(folder)
    await mkdir(dirname(file), { recursive: true, mode: 0o700 })
    await writeFile(`${file}.new`, JSON.stringify(notes))
    await rename(`${file}.new`, file)
    return notes
  })

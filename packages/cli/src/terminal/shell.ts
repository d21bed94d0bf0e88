/** Writes a command so that a shell reads back the same words. */
import { unsafe } from "./text.ts"

const bytes = (mark: string): string => Buffer.from(mark).toString("hex").replaceAll(/../g, "\\x$&")

/** For a script, where any character may stand between single quotes. */
export const quoted = (word: string): string =>
  /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`

/** For a person to copy: one line, with any control character spelled out. */
export const commandLine = (words: ReadonlyArray<string>): string =>
  words
    .map((word) =>
      word.search(unsafe) < 0 ? quoted(word) : `$'${word.replaceAll(/[\\']/g, "\\$&").replaceAll(unsafe, bytes)}'`
    )
    .join(" ")

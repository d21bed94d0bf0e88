/** Shortening text for prompts, feedback and messages. */

/** At most about `most` characters: the start and the end, with a mark that says how much is missing. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text
  const head = Math.floor(most / 3)
  const start = text.slice(0, head).toWellFormed()
  const end = text.slice(text.length - (most - head)).toWellFormed()
  return `${start}\n[… ${(text.length - most).toLocaleString("en-US")} characters left out …]\n${end}`
}

/** A value from outside, quoted for an error message. */
export const quote = (text: string): string => JSON.stringify(text.length > 120 ? `${text.slice(0, 120)}…` : text)

/** The first few names, and how many more there are. */
export function few(names: ReadonlyArray<string>, most = 10): string {
  const more = names.length - most
  return names.slice(0, most).join(", ") + (more > 0 ? ` and ${more} more` : "")
}

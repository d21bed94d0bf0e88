/** Moments as ISO 8601. */

let last = { millis: NaN, text: "" }
let before = last

/** Formatting a date is slow, and a view mostly repeats a time of creation and one of change, so two are remembered. */
export function iso(millis: number): string {
  if (millis === last.millis) return last.text
  if (millis === before.millis) return before.text
  before = last
  last = { millis, text: new Date(millis).toISOString() }
  return last.text
}

export const maybeIso = (millis: number | null): string | null => (millis === null ? null : iso(millis))

/** Moments as ISO 8601. */

let last = { millis: NaN, text: "" }

/** Formatting a date is slow, and the times in one view are mostly the same, so the last one is remembered. */
export function iso(millis: number): string {
  if (millis !== last.millis) last = { millis, text: new Date(millis).toISOString() }
  return last.text
}

export const maybeIso = (millis: number | null): string | null => (millis === null ? null : iso(millis))

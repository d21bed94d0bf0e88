/** Prices Codex's token counts, which are totals for a whole thread. */
import * as Option from "effect/Option"
import * as Schema from "effect/Schema"

const Count = Schema.Finite.check(Schema.isGreaterThanOrEqualTo(0))

/** US dollars for a million tokens. Cached tokens cost as much as other input unless given. */
export const Prices = Schema.Struct({
  input: Count,
  output: Count,
  cachedInput: Schema.optional(Count),
  cacheWrite: Schema.optional(Count)
})
export type Prices = typeof Prices.Type

/** `input_tokens` includes the cached ones, and `output_tokens` includes reasoning. */
export const Usage = Schema.Struct({
  input_tokens: Count,
  cached_input_tokens: Count,
  cache_write_input_tokens: Schema.optionalKey(Count),
  output_tokens: Count
})
export type Usage = typeof Usage.Type

const decodeNote = Schema.decodeUnknownOption(Schema.fromJsonString(Usage))

function priceOf(usage: Usage, { input, output, cachedInput = input, cacheWrite = input }: Prices): number {
  const { input_tokens, cached_input_tokens: read, cache_write_input_tokens: written = 0, output_tokens } = usage
  return (
    ((input_tokens - read - written) * input + read * cachedInput + written * cacheWrite + output_tokens * output) / 1e6
  )
}

/** The cost of what was used since the totals in `note`. Undefined when they went backwards, since it is then unknown. */
export function costSince(note: string | null, usage: Usage, prices: Prices): number | undefined {
  const before = Option.match(decodeNote(note), { onNone: () => 0, onSome: (earlier) => priceOf(earlier, prices) })
  const cost = priceOf(usage, prices) - before
  return cost < 0 ? undefined : cost
}

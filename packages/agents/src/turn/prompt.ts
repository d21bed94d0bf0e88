/** For agents that cannot be handed a schema in any other way. */
import type { Turn } from "@reeve/core"

export function promptWithSchema({ prompt, outputSchema }: Turn): string {
  if (outputSchema === null) return prompt
  const request = "End with a message that is one JSON value and nothing else, matching this JSON Schema:"
  return `${prompt}\n\n${request}\n${JSON.stringify(outputSchema)}`
}

/** What the command needs from its own package.json. */
import manifest from "../package.json" with { type: "json" }

export const version: string = manifest.version
export const engines: { readonly node: string } = manifest.engines

/** Where the built page is. */
import { fileURLToPath } from "node:url"

/** The folder to serve. The path holds from `src`, from `dist`, and from a bundle in a `dist` that has a copy of it. */
export const staticFiles: string = fileURLToPath(new URL("../dist/page", import.meta.url))

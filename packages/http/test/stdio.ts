// MCP on stdio over a server's client, as a process of its own.
import * as Effect from "effect/Effect"
import { makeClient, serveMcpStdio } from "../src/index.ts"

await Effect.runPromise(serveMcpStdio(makeClient({ url: process.env["URL"]!, key: process.env["KEY"] })))

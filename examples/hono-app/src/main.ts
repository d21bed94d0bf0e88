/** An app with its own users, each of whom gets Reeve's API under `/reeve`. */
import { randomUUID } from "node:crypto"
import { serve } from "@hono/node-server"
import { createReeve } from "@reeve/core/promise"
import { createHandler } from "@reeve/http"
import { SqliteStorage } from "@reeve/store-sqlite"
import { Hono } from "hono"
import { setCookie } from "hono/cookie"
import { parse } from "hono/utils/cookie"

/** Stands for the app's own accounts: the id of each session's user. */
const sessions = new Map<string, string>()
const userOf = (headers: Headers): string | undefined =>
  sessions.get(parse(headers.get("cookie") ?? "")["session"] ?? "")

const reeve = await createReeve({
  storage: SqliteStorage.layer({ filename: "reeve.db" }),
  agent: async (run) => {
    if (run.role === "planner") return { steps: [{ name: "choose a tone" }] }
    const { response } = await run.ask({ question: "Which tone?", choices: ["Formal", "Friendly"], phaseguard: true })
    return `Chose ${response}`
  }
})
const handler = await createHandler(reeve, { prefix: "/reeve", authenticate: ({ headers }) => userOf(headers) })

const app = new Hono()
app.all("/reeve/*", (c) => handler(c.req.raw))
app.post("/signup", async (c) => {
  const [userId, session] = [randomUUID(), randomUUID()]
  sessions.set(session, userId)
  setCookie(c, "session", session, { httpOnly: true, sameSite: "Lax" })
  // The app's own code calls Reeve directly, for the same owner.
  const { directives } = reeve.as(userId)
  const { id } = await directives.create({ goal: "Write a welcome letter" })
  await directives.start(id)
  return c.json({ userId, directiveId: id })
})

const server = serve(
  { fetch: app.fetch, hostname: "127.0.0.1", port: Number(process.env["PORT"] ?? 4000) },
  ({ port }) => console.log(`Listening on http://127.0.0.1:${port}`)
)

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, async () => {
    await handler.close()
    server.close()
    await reeve.close()
  })
}

import { hashKey } from "@reeve/http"
import { createClient } from "@reeve/http/client"
import { expect, onTestFinished, test } from "vitest"
import { freePort, hasPostgres, startPostgres } from "../../../scripts/postgres.ts"
import { launch } from "../../launch.ts"

test.runIf(hasPostgres("the Postgres example"))(
  "one replica serves what another runs, with owners apart",
  async () => {
    const postgres = await startPostgres()
    onTestFinished(() => postgres.close())
    const shared = {
      DATABASE_URL: await postgres.createDatabase(),
      KEY_HASHES: JSON.stringify({ web: hashKey("web-key"), billing: hashKey("billing-key") }),
      AGENT_COMMAND: 'echo "Did $REEVE_STEP_NAME"',
      REMOTES: "https://git.invalid/acme/*"
    }
    const replica = async (CONCURRENCY: string) => {
      const port = await freePort()
      const server = launch("postgres-server", { ...shared, CONCURRENCY, PORT: String(port) })
      await server.printed(/"Listening on port/)
      return { server, as: (key: string) => createClient({ url: `http://127.0.0.1:${port}`, key }) }
    }
    const [front, worker] = await Promise.all([replica("0"), replica("4")])

    const input = { goal: "Two steps", steps: [{ name: "first" }, { name: "second", dependsOn: ["first"] }] }
    const created = await Promise.all(
      [front, worker].map(({ as }) => as("web-key").withIdempotencyKey("order-7").directives.create(input))
    )
    const client = front.as("web-key")
    const { id } = created[0]!
    expect((await client.directives.list()).directives.map((directive) => directive.id)).toEqual([created[1]!.id])
    await client.directives.start(id)
    expect((await client.directives.wait(id)).status).toBe("completed")
    const lines = []
    for await (const { text } of client.runs.streamOutput(id, (await client.steps.get(id, "second")).runId!)) {
      lines.push(text)
    }
    expect(lines).toContain("Did second")
    await expect(worker.as("billing-key").directives.get(id)).rejects.toMatchObject({ _tag: "NotFound" })
    await front.server.printed(/"http.url":"\/api\/v1\/directives"/)
  },
  120_000
)

/** `reeve serve`, and the commands that people, scripts and MCP clients use with it or straight on the database. */
import { once } from "node:events"
import { createServer, type IncomingHttpHeaders } from "node:http"
import type { AddressInfo } from "node:net"
import { join } from "node:path"
import { text } from "node:stream/consumers"
import { limits } from "@reeve/core"
import { createReeve } from "@reeve/core/promise"
import { SqliteStorage } from "@reeve/store-sqlite"
import { describe, expect, it, onTestFinished } from "vitest"
import { hasPostgres, startPostgres } from "../../../scripts/postgres.ts"
import { eventually, isAlive, type Launch, statuses, type World, world, writesItsFile } from "./support/cli.ts"

async function serve(w: World, args: Array<string>, options?: Launch) {
  const server = w.start(["serve", "--port", "0", "--allow-path", w.repo, ...args], options)
  const [, url] = await eventually(
    () => /listening on (\S+)\n.+\n/.exec(server.seen.stdout) ?? expect.fail(server.seen.stderr)
  )
  const key = /#key=(\S+)/.exec(server.seen.stdout)?.[1] ?? options?.env?.["REEVE_API_KEY"]
  return { ...server, url: url!, env: { REEVE_API_URL: url, REEVE_API_KEY: key } }
}

async function receiver() {
  const received: Array<{ path: string; headers: IncomingHttpHeaders; body: string }> = []
  const server = createServer(async (request, response) => {
    received.push({ path: request.url!, headers: request.headers, body: await text(request) })
    response.setHeader("content-type", "application/json").end("{}")
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  onTestFinished(() => server.close().closeAllConnections())
  return { received, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` }
}

async function begin(w: World, options: Launch, ...settings: Array<string>) {
  const create = ["directive", "create", "A goal", "--local-path", ".", "--settings", '{"steps": [{"name": "a"}]}']
  const { id } = await w.json([...create, ...settings], options)
  await w.json(["directive", "start", "--directive-id", id], options)
  return id as string
}

describe.each(["through the server", "on the database"])("%s", (way) => {
  const reach = (server: Awaited<ReturnType<typeof serve>>): Launch =>
    way === "on the database" ? {} : { env: server.env }

  it("a person lists, answers, denies, approves and follows the logs", async () => {
    const w = world()
    const agent = w.agent(`
      case "$prompt" in *"Once more"*) echo "Did it again"; exit;; esac
      reeve directive ask "Which?" --choice "a, b" --choice c --multi-select --phaseguard
      ${writesItsFile}`)
    const options = reach(await serve(w, agent))
    const id = await begin(w, options, "--autonomy", "manual")
    const logs = w.start(["logs", "-f"], options)
    const next = (kind: string) =>
      eventually(async () => {
        const [item] = await w.json(["inbox", "--json"], options)
        expect(item?.kind).toBe(kind)
        return item.id as string
      })

    const questionId = await next("question")
    expect((await w.reeve(["list"], options)).stdout).toMatch(
      new RegExp(`${id} +active +0/1 +(\\$0.00|unknown) +question +A goal`)
    )
    expect((await w.reeve(["questions"], options)).stdout).toContain(`reeve answer ${questionId} ANSWER`)
    expect((await w.json(["answer", questionId, "A, B", "c", "--json"], options)).selected).toEqual(["a, b", "c"])
    expect(await w.reeve(["answer", questionId, "c"], options)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("already been answered")
    })
    expect((await w.json(["deny", await next("approval"), "Once more", "--json"], options)).status).toBe("denied")
    for (let left = 2; left > 0; left--) await w.json(["approve", await next("approval"), "--json"], options)

    const followed = await logs.ended
    expect(followed).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/a │ Did it again\n[^]*completion: passed/)
    })
    const past = await w.reeve(["logs", id, "--step", "a"], options)
    expect(past.stdout).toMatch(/denied[^]*a │ Did it again\n[^]*a: passed\n$/)
  }, 180_000)

  it("a script edits a plan and its memory", async () => {
    const w = world()
    const options = reach(await serve(w, ["--concurrency", "0"]))
    const { id } = await w.json(["directive", "create", "A goal"], options)
    const directive = (...args: Array<string>) =>
      w.json(["directive", ...args], { env: { ...options.env, REEVE_DIRECTIVE_ID: id } })
    await directive("batch-add-steps", "--json", '[{"name": "a/b?"}, {"name": "c"}, {"name": "gone"}, {"name": "e"}]')
    expect(
      (await directive("add-step", "d", "--task-plan", "- Do it", "--depends-on", "a/b?, c")).dependsOn
    ).toHaveLength(2)
    await directive("remove-step", "gone")
    await directive("update-goal", "Another goal")
    await directive("update", "--pr-url", "https://example.com/pull/1", "--pr-branch", "work")
    for (const [action, status] of Object.entries({
      start: "active",
      pause: "paused",
      resume: "active",
      advance: "active"
    })) {
      expect((await directive(action)).status).toBe(status)
    }
    await directive("complete-step", "a/b?")
    await directive("skip-step", "c")
    await directive("fail-step", "e", "--message", "No")
    expect((await directive("stop")).pausedReason).toBe("stopped")
    const status = await directive("status")
    expect(status).toMatchObject({ goal: "Another goal", prBranch: "work" })
    expect(statuses(status)).toEqual({ "a/b?": "passed", c: "skipped", d: "ready", e: "failed" })

    await directive("memory-set", "..", "-5 °C")
    await directive("memory-batch-set", "--json", '{"x": "1", "y": "2"}')
    await directive("memory-delete", "x")
    expect(await directive("memory-get", "..")).toEqual({ key: "..", value: "-5 °C" })
    expect((await w.reeve(["directive", "memory-delete", "", "--directive-id", id], options)).code).toBe(2)
    expect((await directive("memory-list")).memories).toHaveLength(2)
    await directive("memory-clear")
    expect((await directive("memory-list")).memories).toEqual([])
  }, 180_000)

  it("an MCP client gets an owner's tools", async () => {
    const w = world()
    const mcp = w.start(["mcp"], reach(await serve(w, ["--concurrency", "0"])))
    const send = (message: object) => mcp.child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`)
    const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } }
    send({ id: 1, method: "initialize", params })
    send({ method: "notifications/initialized" })
    send({ id: 2, method: "tools/list" })
    await eventually(() => expect(mcp.seen.stdout.split("\n")).toHaveLength(3))
    mcp.child.stdin.end()
    const { code, stdout } = await mcp.ended
    expect(code).toBe(0)
    expect(
      JSON.parse(stdout.split("\n")[1]!)
        .result.tools.map(({ name }: { name: string }) => name)
        .join()
    ).toMatch(/answer/)
  })
})

it("shows the supervisor's review, and asks for another", async () => {
  const w = world()
  const agent = w.agent(`
    [ "$REEVE_ROLE" = supervisor ] && { echo '{"decision": "repair", "task": 1, "reason": "No disk.", "next_action": "Add one."}'; exit; }
    echo '<COMPLETION_GATE>{"ready": false, "blockers": ["Stuck."]}</COMPLETION_GATE>'`)
  await w.json(["run", "--json", ...w.plan({ a: [] }), ...agent, "--supervisor"], { code: 3 })
  expect((await w.reeve(["review"])).stdout).toMatch(/^a: held, decided repair\n +No disk/)
  expect((await w.json(["review", "--again", "--json"]))[0].state).toBe("pending")
  await w.json(["run", "--json", "--resume", ...agent, "--supervisor"], { code: 3 })
  expect(w.turns()).toEqual(["a", "review", "review"])
})

it("is healthy, keeps its key and database to itself, logs JSON, exports telemetry, notifies, and hands over on SIGTERM", async () => {
  const w = world()
  const sink = await receiver()
  const agent = w.agent(`env > "$NOTES/env"; [ -f half ] || { touch half; echo $$ > "$NOTES/pid"; sleep 600; }`)
  const env = {
    REEVE_API_KEY: "a-long-key-of-my-own",
    REEVE_WEBHOOK_SECRET: `whsec_${Buffer.alloc(32, 7).toString("base64")}`,
    OTEL_EXPORTER_OTLP_ENDPOINT: sink.url,
    OTEL_EXPORTER_OTLP_PROTOCOL: "http/json"
  }
  const args = [...agent, "--webhook", `${sink.url}/hook`]
  const first = await serve(w, args, { env })
  for (const [path, status] of [
    ["/healthz", 200],
    ["/readyz", 200],
    ["/api/v1/directives", 401]
  ] as const) {
    expect((await fetch(first.url + path)).status).toBe(status)
  }
  expect(await w.reeve(["directive", "create", "Goal", "--local-path", w.notes], first)).toMatchObject({ code: 1 })
  await begin(w, first)
  const pid = await eventually(() => Number(w.note("pid")) || expect.fail("no pid yet"))
  first.child.kill("SIGTERM")
  const { code, stdout, stderr } = await first.ended
  expect([code, isAlive(pid)]).toEqual([0, false])
  expect(
    stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).message)
  ).toEqual(expect.arrayContaining(["run_started", "Shutting down"]))
  expect(stdout + stderr + w.note("env") + JSON.stringify(sink.received)).not.toContain(env.REEVE_API_KEY)
  const sent = (path: string) => sink.received.filter((request) => request.path === path)
  expect(sent("/v1/traces")[0]?.body).toMatch(/"service\.name","value":\{"stringValue":"reeve"/)
  expect(sent("/v1/metrics").at(-1)?.body).toContain("reeve.events")

  const second = await serve(w, args, { env })
  const [hook] = await eventually(() => (expect(sent("/hook")).toHaveLength(1), sent("/hook")))
  expect(JSON.parse(hook!.body).type).toBe("directive.completed")
  expect(JSON.parse(hook!.body).data.link).toContain(`${second.url}/#/directives/`)
  expect(hook!.headers["webhook-signature"]).toMatch(/^v1,/)
}, 180_000)

it.each([
  [[], null],
  [
    ["--public-url", "https://reeve.example.com/"],
    expect.stringMatching(/^https:\/\/reeve\.example\.com\/#\/directives\//)
  ]
])("on every interface, with %j, never links a notice to loopback", async (flags, link) => {
  const w = world()
  const sink = await receiver()
  const env = { REEVE_WEBHOOK_SECRET: `whsec_${Buffer.alloc(32, 7).toString("base64")}` }
  await begin(
    w,
    await serve(w, [...w.agent(writesItsFile), "--host", "0.0.0.0", "--webhook", sink.url, ...flags], { env })
  )
  await eventually(() => expect(sink.received).toHaveLength(1))
  expect(JSON.parse(sink.received[0]!.body).data.link).toEqual(link)
})

it("names what is wrong with a port, a key or an address", async () => {
  const w = world()
  const { url, env } = await serve(w, ["--concurrency", "0"])
  const faults = await Promise.all([
    w.reeve(["serve", "--concurrency", "0", "--port", new URL(url).port]),
    w.reeve(["directive", "status", "--directive-id", "x"], { env: { ...env, REEVE_API_KEY: "wrong" } }),
    w.reeve(["list"], { env: { ...env, REEVE_API_KEY: undefined } }),
    w.reeve(["list"], { env: { ...env, REEVE_API_URL: "localhost:7700" } }),
    w.reeve(["list", "--db", "typo.db"]),
    w.reeve(["serve", "--concurrency", "0"], { env: { REEVE_API_KEY: "short" } }),
    w.reeve(["serve", "--concurrency", "0", "--public-url", "reeve.example.com"])
  ])
  const causes = [
    /EADDRINUSE/,
    /key/,
    /REEVE_API_KEY is not/,
    /REEVE_API_URL must be/,
    /no database at .*typo\.db/,
    /REEVE_API_KEY .* at least 16/,
    /--public-url must be/
  ]
  faults.forEach(({ code, stderr }, at) => {
    expect(code).toBeGreaterThan(0)
    expect(stderr).toMatch(/^reeve: .*\n$/)
    expect(stderr).toMatch(causes[at]!)
  })
})

it("logs shows each past run's output whole and in its place, however long", async () => {
  const w = world()
  const filename = join(w.root, "past.db")
  const sizes = [limits.pageSize, 0, 2 * limits.pageSize + 1, 3]
  const linesOf = (step: number) => Array.from({ length: sizes[step]! }, (_, line) => `${step}.${line}`)
  await using reeve = await createReeve({
    storage: SqliteStorage.layer({ filename }),
    agent: (run) => Promise.all(linesOf(Number(run.step.name)).map((line) => run.log(line))).then(() => "")
  })
  const steps = sizes.map((_, step) => ({ name: String(step), dependsOn: step === 0 ? [] : [String(step - 1)] }))
  const { id } = await reeve.directives.create({ goal: "Talk", steps })
  await reeve.directives.start(id)
  await reeve.directives.wait(id)

  const { stdout } = await w.reeve(["logs", id, "--json", "--db", filename])
  const shown = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line))
  expect(shown.flatMap(({ event, output }) => output?.text ?? (event.eventType === "run_ended" ? "end" : []))).toEqual(
    sizes.flatMap((_, step) => [...linesOf(step), "end"])
  )
})

it.runIf(hasPostgres("reeve serve on Postgres"))(
  "serves and runs on Postgres",
  async () => {
    const postgres = await startPostgres()
    onTestFinished(() => postgres.close())
    const w = world()
    const db = ["--db", await postgres.createDatabase()]
    const id = await begin(w, await serve(w, [...db, ...w.agent(writesItsFile)]))
    expect((await w.reeve(["logs", "-f", id, ...db])).code).toBe(0)
    const { prBranch } = await w.json(["directive", "status", "--directive-id", id, ...db])
    expect(w.filesOn(prBranch)).toContain("a.txt")
  },
  180_000
)

import { createClient } from "@reeve/http/client"
import { expect, test } from "vitest"
import { freePort } from "../../../scripts/postgres.ts"
import { launch, repository, scratch } from "../../launch.ts"

/** Asks a question with its run's token, and writes the reply to a file. */
const agent = `node -e '
const { REEVE_API_URL: url, REEVE_API_KEY: key, REEVE_DIRECTIVE_ID: id } = process.env
fetch(url + "/api/v1/directives/" + id + "/ask-question", {
  method: "POST", headers: { authorization: "Bearer " + key }, body: JSON.stringify({ question: "Which greeting?" })
}).then((reply) => reply.json()).then(({ response }) => fs.writeFileSync("greeting.txt", response))'`

test("a goal becomes a verified branch, and is still there after a restart", async () => {
  const { path, git } = repository()
  const [folder, port] = [scratch(), await freePort()]
  const start = async () => {
    const server = launch("sqlite-server", { AGENT_COMMAND: agent, REPOSITORIES: path, PORT: String(port) }, folder)
    const [, key] = await server.printed(/Its key is (\S+)\n/)
    return { server, client: createClient({ url: `http://127.0.0.1:${port}`, key }) }
  }
  const { server, client } = await start()
  const { id } = await client.directives.create({
    goal: "Greet",
    localPath: path,
    steps: [{ name: "greet" }],
    verifiers: [{ command: "test ! -e greeting.txt || grep -q Hello greeting.txt" }]
  })
  await client.directives.start(id)
  for await (const { eventType } of client.events.stream(id, { after: 0 })) if (eventType === "question_asked") break
  await client.questions.answer((await client.questions.list())[0]!.questionId, { response: "Hello" })
  const done = await client.directives.wait(id, { until: "end" })
  expect(done).toMatchObject({ status: "completed", confidenceLevel: "green" })
  expect(git("show", `${done.prBranch}:greeting.txt`)).toBe("Hello")

  await server.stop()
  expect((await (await start()).client.directives.get(id)).status).toBe("completed")
}, 120_000)

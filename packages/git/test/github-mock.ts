/** A loopback server that answers as GitHub does for pull requests, and serves `root/acme/app.git` through real git. */
import { spawnSync } from "node:child_process"
import { once } from "node:events"
import { createServer } from "node:http"
import { join } from "node:path"
import { buffer } from "node:stream/consumers"
import { onTestFinished } from "vitest"
import { git, realGit } from "./fixture.ts"

export async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1")
  await once(server, "listening")
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

function serveGit(root, request, url, body, response) {
  const { stdout } = spawnSync(realGit, ["http-backend"], {
    input: body,
    env: {
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: request.headers["git-protocol"] ?? "",
      REMOTE_USER: "someone",
      REQUEST_METHOD: request.method,
      PATH_INFO: url.pathname,
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: request.headers["content-type"] ?? "",
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"] ?? ""
    }
  })
  const end = stdout.indexOf("\r\n\r\n")
  const headers = Object.fromEntries(
    stdout
      .toString("utf8", 0, end)
      .split("\r\n")
      .map((line) => line.split(": "))
  )
  response.writeHead(parseInt(headers.Status ?? "200"), headers).end(stdout.subarray(end + 4))
}

const invalid = (error) => [422, { message: "Validation Failed", errors: [{ resource: "PullRequest", ...error }] }]

export async function mockGitHub(root, token) {
  const bare = join(root, "acme/app.git")
  const tip = (branch) => git(bare, "for-each-ref", "--format=%(objectname)", `refs/heads/${branch}`)
  /** `intercept` may give a reply in place of the real one, or "drop" to act and then cut the connection. */
  const github = { pulls: [], authorizations: [], intercept: (_method) => undefined, origin: "" }

  function answer(method, url, input) {
    const path = url.pathname.replace("/api/v3/repos/acme/app", "")
    for (const pull of github.pulls) if (pull.state === "open") pull.head.sha = tip(pull.head.ref)
    if (method === "GET" && path === "") return [200, { default_branch: "main" }]
    if (method === "GET" && path === "/pulls") {
      const [head, state] = [url.searchParams.get("head"), url.searchParams.get("state") ?? "open"]
      return [200, github.pulls.filter((pull) => pull.head.label === head && [pull.state, "all"].includes(state))]
    }
    if (input.body?.length > 65_536) return invalid({ code: "custom", field: "body", message: "body is too long" })
    if (method === "POST" && path === "/pulls") {
      const label = `acme:${input.head}`
      for (const field of ["base", "head"]) if (!tip(input[field])) return invalid({ field, code: "invalid" })
      if (github.pulls.some((pull) => pull.head.label === label && pull.state === "open")) {
        return invalid({ code: "custom", message: `A pull request already exists for ${label}.` })
      }
      if (!git(bare, "rev-list", `${input.base}..${input.head}`)) {
        return invalid({ code: "custom", message: `No commits between ${input.base} and ${input.head}` })
      }
      const number = github.pulls.length + 1
      const head = { label, ref: input.head, sha: tip(input.head) }
      github.pulls.push({ ...input, number, head, state: "open", html_url: `${github.origin}/acme/app/pull/${number}` })
      return [201, github.pulls.at(-1)]
    }
    const pull = method === "PATCH" && github.pulls[Number(/^\/pulls\/(\d+)$/.exec(path)?.[1]) - 1]
    return pull ? [200, Object.assign(pull, input)] : [404, { message: "Not Found" }]
  }

  github.origin = await listen(async (request, response) => {
    const url = new URL(request.url, github.origin)
    const body = await buffer(request)
    const { authorization } = request.headers
    if (authorization) github.authorizations.push(authorization)
    if (!url.pathname.startsWith("/api/v3/")) {
      if (atob(authorization?.slice("Basic ".length) ?? "").endsWith(`:${token}`)) {
        return serveGit(root, request, url, body, response)
      }
      return response.writeHead(401, { "www-authenticate": 'Basic realm="GitHub"' }).end()
    }
    const instead = github.intercept(request.method)
    const [status, reply, headers] = Array.isArray(instead)
      ? instead
      : authorization?.split(" ")[1] === token
        ? answer(request.method, url, JSON.parse(body.toString() || "{}"))
        : [401, { message: "Bad credentials" }]
    if (instead === "drop") return request.socket.destroy()
    response.setHeader("content-type", "application/json").writeHead(status, headers).end(JSON.stringify(reply))
  })
  return github
}

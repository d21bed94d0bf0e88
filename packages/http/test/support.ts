// A real server on loopback over SQLite, with two owners and an agent that the test steers.
import { mkdtempSync, realpathSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import type { RunTools } from "@reeve/core"
import { type AgentRun, createReeve, type Promisified, type ReeveOptions } from "@reeve/core/promise"
import { SqliteStorage } from "@reeve/store-sqlite"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Scope from "effect/Scope"
import { onTestFinished, vi } from "vitest"
import { apiKeys, createClient, ReeveServer } from "../src/index.ts"

export const keys = { ann: "the-long-key-of-ann", bob: "the-long-key-of-bob" }
export const authenticate = apiKeys(Object.entries(keys).map(([ownerId, key]) => ({ key, ownerId })))

export const eventually = <A>(check: () => A | Promise<A>) => vi.waitFor(check, { timeout: 20_000, interval: 20 })

export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "reeve-http-")))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

interface Held {
  readonly run: AgentRun
  readonly tools: Promisified<RunTools>
  readonly token: string
  readonly finish: (result?: unknown) => void
}

export interface Sent {
  readonly key?: string | null
  readonly body?: unknown
  readonly raw?: NonNullable<RequestInit["body"]>
  readonly headers?: Record<string, string>
}

export async function start(options: ReeveServer.Options = {}, core: Partial<ReeveOptions> & { file?: string } = {}) {
  const { file = join(scratch(), "reeve.db"), ...others } = core
  const turns: Array<Held> = []
  const reeve = await createReeve({
    storage: SqliteStorage.layer({ filename: file }),
    concurrency: 16,
    policy: { pollSeconds: 0.05 },
    agent: async (run) => {
      const token = await run.tools.issueToken()
      return new Promise((finish) => turns.push({ run, tools: run.tools, token, finish }))
    },
    ...others
  })
  const scope = Scope.makeUnsafe()
  const closeServer = () => Effect.runPromise(Scope.close(scope, Exit.void))
  const close = () => closeServer().then(() => reeve.close())
  onTestFinished(close)
  const serving = Scope.provide(ReeveServer.serve({ authenticate, ...options }), scope)
  const { url } = await Effect.runPromiseWith(reeve.context)(serving)

  const send = (method: string, path: string, { key = keys.ann, body, raw, headers }: Sent = {}) =>
    fetch(url + (path.startsWith("/") ? path : `/api/v1/${path}`), {
      method,
      headers: { ...(key !== null && { authorization: `Bearer ${key}` }), ...headers },
      body: raw ?? (body === undefined ? null : JSON.stringify(body)),
      duplex: "half"
    })

  /** The next turn that an agent of the directive takes. */
  const turnOf = (id: string) =>
    eventually(() => {
      const index = turns.findIndex(({ run }) => run.directiveId === id)
      if (index < 0) throw new Error(`No agent of ${id} has started.`)
      return turns.splice(index, 1)[0]!
    })

  const ann = reeve.as("ann")
  return {
    url,
    file,
    port: Number(new URL(url).port),
    reeve,
    ann,
    client: createClient({ url, key: keys.ann }),
    send,
    call: async (method: string, path: string, sent?: Sent) => {
      const response = await send(method, path, sent)
      return { status: response.status, body: JSON.parse((await response.text()) || "null") }
    },
    turnOf,
    /** Starts a directive of Ann's, and gives its first agent's turn. */
    working: async (input: Partial<Parameters<typeof ann.directives.create>[0]> = {}) => {
      const { id } = await ann.directives.create({ goal: "Ship it", steps: [{ name: "build" }], ...input })
      await ann.directives.start(id)
      return { id, ...(await turnOf(id)) }
    },
    closeServer,
    close
  }
}

export type Server = Awaited<ReturnType<typeof start>>

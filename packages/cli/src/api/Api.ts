/**
 * Calls Reeve's HTTP API on `node:http` alone. Agents call `reeve directive` many times a turn, and loading `fetch` or
 * the typed client would take several times as long as the call.
 */
import type { IncomingMessage } from "node:http"
import { CliError, exitCodes } from "../exit.ts"

export interface Address {
  /** The server's origin, with any prefix that the API is mounted under. */
  readonly url: string
  readonly key: string
}

/** `status` is null when there was no reply. */
export class ApiError extends CliError {
  readonly status: number | null

  constructor(message: string, status: number | null) {
    super(message, status === 400 || status === 404 || status === 413 ? exitCodes.usage : exitCodes.failed)
    this.status = status
  }
}

export interface Api extends Address {
  /** `path` is under `/api/v1`. Gives the reply's JSON. */
  call(method: "GET" | "POST" | "PUT" | "DELETE", path: string, body?: unknown): Promise<unknown>
}

/** A template for a path, in which each value stays one segment. */
export const route = (parts: TemplateStringsArray, ...values: ReadonlyArray<string | number>): string =>
  String.raw({ raw: parts }, ...values.map((value) => encodeURIComponent(value)))

/** A question that times out is answered with this, and a body like any other. */
const deadlinePassed = 408

function send({ url, key }: Address, method: string, path: string, body: string | undefined): Promise<IncomingMessage> {
  const base = new URL(url)
  // An `import` of these modules would load `fetch` too.
  const { request } =
    base.protocol === "https:" ? process.getBuiltinModule("node:https") : process.getBuiltinModule("node:http")
  const headers = {
    authorization: `Bearer ${key}`,
    ...(body && { "content-type": "application/json", "content-length": Buffer.byteLength(body) })
  }
  const options = { method, headers, agent: false, path: `${base.pathname.replace(/\/+$/, "")}/api/v1${path}` }
  return new Promise((resolve, reject) => request(base, options, resolve).on("error", reject).end(body))
}

async function call(address: Address, method: string, path: string, body: unknown): Promise<unknown> {
  const { origin } = new URL(address.url)
  let status = 0
  let text = ""
  try {
    const response = await send(address, method, path, JSON.stringify(body))
    status = response.statusCode ?? 0
    for await (const piece of response.setEncoding("utf8")) text += piece
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    throw new ApiError(`Could not reach Reeve at ${origin} (${code ?? message}). Check REEVE_API_URL.`, null)
  }
  let reply: unknown
  try {
    reply = JSON.parse(text)
  } catch {
    throw new ApiError(`${origin} replied with ${status} and no JSON. Check that REEVE_API_URL is Reeve's.`, status)
  }
  if (status < 300 || status === deadlinePassed) return reply
  const message = reply instanceof Object && "message" in reply ? reply.message : undefined
  throw new ApiError(typeof message === "string" ? message : `${origin} replied with ${status}.`, status)
}

export const apiAt = (address: Address): Api => ({
  ...address,
  call: (method, path, body) => call(address, method, path, body)
})

// Starts the server under test, and sends it requests over kept-alive connections.
import { fork } from "node:child_process"
import { once } from "node:events"
import { Agent, type IncomingMessage, request } from "node:http"
import { join } from "node:path"
import { range } from "../Engine.ts"
import { percentile, timed } from "../statistics.ts"
import type { Controls } from "./server.ts"

export const connections = 16

export interface Server {
  control<K extends keyof Controls>(
    name: K,
    ...args: Parameters<Controls[K]>
  ): Promise<Awaited<ReturnType<Controls[K]>>>
  /** A `POST` when there is a body. Anything but a 200 is an error. */
  open(path: string, body?: object): Promise<IncomingMessage>
  /** The same, read to its end. */
  send(path: string, body?: object): Promise<string>
  stop(): Promise<void>
}

export async function startServer(args: ReadonlyArray<string>): Promise<Server> {
  const child = fork(join(import.meta.dirname, "server.ts"), args, { execArgv: [...process.execArgv, "--expose-gc"] })
  const exited = once(child, "exit")
  const message = async (): Promise<never> => {
    const died = exited.then(() => Promise.reject(new Error("The server exited.")))
    return (await Promise.race([once(child, "message"), died]))[0] as never
  }
  const { url, key }: { url: string; key: string } = await message()
  const agent = new Agent({ keepAlive: true })
  const read = async (response: IncomingMessage): Promise<string> =>
    (await response.setEncoding("utf8").toArray()).join("")

  const open: Server["open"] = async (path, body) => {
    const options = { agent, method: body ? "POST" : "GET", headers: { authorization: `Bearer ${key}` } }
    const sent = request(`${url}/api/v1/${path}`, options).end(body && JSON.stringify(body))
    const [response] = (await once(sent, "response")) as [IncomingMessage]
    if (response.statusCode !== 200) throw new Error(`${path} gave ${response.statusCode}: ${await read(response)}`)
    return response
  }
  return {
    open,
    send: async (path, body) => read(await open(path, body)),
    async control(...call) {
      child.send(call)
      const { result } = await message()
      return result
    },
    async stop() {
      agent.destroy()
      if (child.connected) child.disconnect()
      await exited
    }
  }
}

export interface Rate {
  readonly perSecond: number
  readonly p99Millis: number
}

/** Each connection sends its next request when its last has been answered. */
export async function rateOf(count: number, send: (index: number) => Promise<unknown>): Promise<Rate> {
  const latencies: Array<number> = []
  let next = 0
  const work = async (): Promise<void> => {
    while (next < count) latencies.push(await timed(() => send(next++)))
  }
  const millis = await timed(() => Promise.all(range(connections).map(work)))
  return { perSecond: (count * 1000) / millis, p99Millis: percentile(latencies, 0.99) }
}

// Throughput on inputs unlike those of the comparison.
import { once } from "node:events"
import { type AddressInfo, connect, createServer, type Socket } from "node:net"
import { range } from "../Engine.ts"
import { stepsOf } from "../engines/reeve.ts"
import { figure, timed } from "../statistics.ts"
import { complete, type Finding, type Measure, openOn, randomFrom, randomGraph, type Target } from "./support.ts"

/** The same database behind a proxy that holds every packet for a millisecond each way. */
async function farAway(target: Target): Promise<Target> {
  const url = new URL(target.url)
  const [port, host] = [Number(url.port), url.hostname]
  const relay = (from: Socket, to: Socket): void => {
    from.setNoDelay().on("data", (data) => setTimeout(() => to.write(data), 1))
    from.on("error", () => {}).on("close", () => to.destroy())
  }
  const proxy = createServer((client) => {
    const server = connect(port, host)
    relay(client, server)
    relay(server, client)
  })
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening")
  url.host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`
  return { ...target, url: url.href }
}

const diamond = stepsOf([1, 4, 4, 1])

export const measure: Measure = async (target) => {
  const random = randomFrom(7)
  const rate = async (steps: number, directives: number, one: (index: number) => Promise<void>): Promise<string> =>
    figure((1000 * steps * directives) / (await timed(() => Promise.all(range(directives).map(one)))))
  const reeve = await openOn(target)
  // Words at random, since one letter repeated would cost a database nothing to compress.
  const words = range(2_000).map(() => random().toString(36).slice(2, 8))
  const prose = (length: number): string =>
    range(length / 5)
      .map(() => words[Math.floor(random() * words.length)])
      .join(" ")
      .slice(0, length)
  const long = { goal: prose(100_000), steps: diamond.map((step) => ({ ...step, taskPlan: prose(10_000) })) }
  const findings: Array<Finding> = [
    [
      "Steps/s: 50 random graphs of 200",
      await rate(200, 50, () => complete(reeve, { steps: randomGraph(200, random) }))
    ],
    ["Steps/s: 100 KB goals and 10 KB task plans", await rate(10, 200, () => complete(reeve, long))],
    ["Steps/s: 1,000 owners", await rate(10, 1_000, (index) => complete(reeve.as(`owner${index}`), { steps: diamond }))]
  ]
  await reeve.close()
  const narrow = await openOn(target, { concurrency: 4 })
  findings.push([
    "Steps/s: `fleet` with the default 4 slots",
    await rate(10, 500, () => complete(narrow, { steps: diamond }))
  ])
  await narrow.close()
  if (target.database === "sqlite") return findings
  await using far = await openOn(await farAway(target))
  return [
    ...findings,
    ["Steps/s: `fleet` with the database 2 ms away", await rate(10, 500, () => complete(far, { steps: diamond }))]
  ]
}

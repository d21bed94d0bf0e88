// DBOS with workflows started directly, not through a queue. Answers arrive by LISTEN/NOTIFY. Tracing is off.
import { DBOS } from "@dbos-inc/dbos-sdk"
import { connections, type Engine, range, type Setup, stepName } from "../Engine.ts"

export async function open({ url, layers, step, resumed }: Setup): Promise<Engine> {
  const waiting = new Map<string, () => void>()
  const durable = (id: string, name: string): Promise<string> => DBOS.runStep(() => step(id, name), { name })
  const graph = DBOS.registerWorkflow(
    async (id: string) => {
      for (const [layer, width] of layers.entries()) {
        await Promise.all(range(width).map((index) => durable(id, stepName(layer, index))))
      }
    },
    { name: "graph" }
  )
  const ask = DBOS.registerWorkflow(
    async (id: string) => {
      await durable(id, "before")
      waiting.get(id)?.()
      await DBOS.recv("answer", { timeoutSeconds: 86_400 })
      resumed(id)
      await durable(id, "after")
    },
    { name: "ask" }
  )
  DBOS.setConfig({
    name: "bench",
    systemDatabaseUrl: url,
    systemDatabasePoolSize: connections,
    applicationVersion: "1",
    enableOTLP: false,
    tracingEnabled: false,
    logLevel: "error"
  })
  await DBOS.launch()
  return {
    run: async (id) => (await DBOS.startWorkflow(graph, { workflowID: id })(id)).getResult(),
    ask: (id) =>
      Promise.all([
        new Promise<void>((resolve) => waiting.set(id, resolve)),
        DBOS.startWorkflow(ask, { workflowID: id })(id)
      ]),
    answer: (id) => DBOS.send(id, "yes", "answer")
  }
}

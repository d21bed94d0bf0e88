// Reeve through its public Promise API, as built, with default durability.
import { join } from "node:path"
import { createReeve, type ReeveOptions } from "../../packages/core/dist/promise/index.js"
import { PgStorage } from "../../packages/store-pg/dist/index.js"
import { SqliteStorage } from "../../packages/store-sqlite/dist/index.js"
import { type Engine, range, type Setup, stepName } from "../Engine.ts"

export type Database = "postgres" | "sqlite"

export const storageOn = (
  database: Database,
  { url, folder }: Pick<Setup, "url" | "folder">
): ReeveOptions["storage"] =>
  database === "postgres" ? PgStorage.layer({ url }) : SqliteStorage.layer({ filename: join(folder, "reeve.db") })

export const stepsOf = (layers: ReadonlyArray<number>): Array<{ name: string; dependsOn: Array<string> }> =>
  layers.flatMap((width, layer) => {
    const dependsOn = range(layers[layer - 1] ?? 0).map((index) => stepName(layer - 1, index))
    return range(width).map((index) => ({ name: stepName(layer, index), dependsOn }))
  })

const asking = [{ name: "before" }, { name: "wait", dependsOn: ["before"] }, { name: "after", dependsOn: ["wait"] }]

export async function open(setup: Setup, database: Database): Promise<Engine> {
  const { directives, questions } = await createReeve({
    storage: storageOn(database, setup),
    // The peers have no limit on the steps that run at once.
    concurrency: 10_000,
    async agent(run) {
      if (run.step.name !== "wait") return setup.step(run.directiveId, run.step.name)
      const { response } = await run.ask({ question: "Go on?", phaseguard: true })
      setup.resumed(run.directiveId)
      return response
    }
  })
  const graph = stepsOf(setup.layers)
  const open = new Map<string, string>()
  async function run(id: string, steps: typeof asking): ReturnType<typeof directives.wait> {
    await directives.create({ id, goal: "Run the graph", steps })
    await directives.start(id)
    return directives.wait(id)
  }
  return {
    async run(id) {
      const { status } = await run(id, graph)
      if (status !== "completed") throw new Error(`Directive ${id} is ${status}.`)
    },
    ask: async (id) => open.set(id, (await run(id, asking)).waitingFor[0]?.id ?? ""),
    answer: (id) => questions.answer(open.get(id) ?? "", { response: "yes" })
  }
}

// LangGraph with durability "sync". One node driven by Send is its fastest form of these graphs, and the state holds
// only the latest layer's results.
import { join } from "node:path"
import { Annotation, type BaseCheckpointSaver, Command, interrupt, Send, START, StateGraph } from "@langchain/langgraph"
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres"
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite"
import pg from "pg"
import { connections, type Engine, range, type Setup, stepName } from "../Engine.ts"

/** `sqlite` is the saver as shipped, with `synchronous=NORMAL`, which can lose its last commits in a power cut. */
export type Saver = "postgres" | "sqlite" | "sqlite-full"

interface Results {
  readonly layer: number
  readonly values: ReadonlyArray<string>
}

async function checkpointerFor(saver: Saver, { url, folder }: Setup): Promise<BaseCheckpointSaver> {
  if (saver === "postgres") {
    const postgres = new PostgresSaver(new pg.Pool({ connectionString: url, max: connections }))
    await postgres.setup()
    return postgres
  }
  const sqlite = SqliteSaver.fromConnString(join(folder, "langgraph.db"))
  if (saver === "sqlite-full") sqlite.db.pragma("synchronous = FULL")
  return sqlite
}

export async function open(setup: Setup, saver: Saver): Promise<Engine> {
  const { layers, step, resumed } = setup
  const checkpointer = await checkpointerFor(saver, setup)
  const State = Annotation.Root({
    id: Annotation<string>(),
    results: Annotation<Results>({
      reducer: (old, next) => (old.layer === next.layer ? { ...old, values: [...old.values, ...next.values] } : next),
      default: () => ({ layer: -1, values: [] })
    })
  })
  const work = async (id: string, name: string, layer: number): Promise<{ results: Results }> => ({
    results: { layer, values: [await step(id, name)] }
  })
  const sends = (id: string, layer: number): Array<Send> =>
    range(layers[layer] ?? 0).map((index) => new Send("step", { id, layer, index }))
  const graph = new StateGraph(State)
    .addNode("step", async ({ id, layer, index }: { id: string; layer: number; index: number }) => {
      const update = await work(id, stepName(layer, index), layer)
      return new Command({ update, goto: index === 0 ? sends(id, layer + 1) : [] })
    })
    .addConditionalEdges(START, ({ id }) => sends(id, 0))
    .compile({ checkpointer })
  const ask = new StateGraph(State)
    .addSequence({
      before: ({ id }) => work(id, "before", 0),
      wait: ({ id }) => {
        interrupt("Go on?")
        resumed(id)
        return {}
      },
      after: ({ id }) => work(id, "after", 1)
    })
    .addEdge(START, "before")
    .compile({ checkpointer })
  const thread = (id: string) => ({ configurable: { thread_id: id }, durability: "sync" as const, recursionLimit: 1e6 })
  return {
    run: (id) => graph.invoke({ id }, thread(id)),
    ask: (id) => ask.invoke({ id }, thread(id)),
    answer: (id) => ask.invoke(new Command({ resume: "yes" }), thread(id))
  }
}

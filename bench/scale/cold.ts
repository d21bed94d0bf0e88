// Answering a question in a directive that is not in memory, after a long history and after a short one.
import { range } from "../Engine.ts"
import { figure, median, timed } from "../statistics.ts"
import { inLanes, type Measure, openOn, run } from "./support.ts"

const samples = 15

export const measure: Measure = async (target) => {
  const writer = await openOn(target, {
    async agent(turn) {
      if (turn.step.name !== "ask") return "Done."
      for (const index of range(samples)) {
        await turn.ask({ question: `Question ${index}?`, phaseguard: true }, { waitSeconds: 0 })
      }
      return "Waiting."
    }
  })
  async function prepare(events: number, steps: number): Promise<string> {
    const { id } = await run(writer, {
      steps: [{ name: "ask" }, ...range(steps).map((index) => ({ name: `s${index}` }))]
    })
    const have = (await writer.events.list(id, { limit: 1 }))[0]?.sequence ?? 0
    await inLanes(events - have, 20, (index) =>
      writer.memory.set(id, { key: `key${index % 10}`, value: String(index) })
    )
    return id
  }
  const ids = [await prepare(100, 0), await prepare(100_000, 0), await prepare(100_000, 9_999)]
  const questions = await Promise.all(ids.map((directiveId) => writer.questions.list({ directiveId })))
  await writer.close()

  const times = ids.map((): Array<number> => [])
  for (const sample of range(samples)) {
    await using reeve = await openOn(target, { concurrency: 0 })
    const { id } = await reeve.directives.create({ goal: "Warm the connection" })
    await reeve.directives.get(id)
    for (const [index, open] of questions.entries()) {
      times[index]?.push(await timed(() => reeve.questions.answer(open[sample]?.questionId ?? "", { response: "yes" })))
    }
  }
  const [short = NaN, long = NaN, wide = NaN] = times.map(median)
  return [
    ["Cold answer, 100,000 ÷ 100 events", `${(long / short).toFixed(2)}× (${figure(long)} ms)`],
    ["The same when the directive also has 10,000 steps", `${figure(wide / short)}× (${figure(wide)} ms)`]
  ]
}

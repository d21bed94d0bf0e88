// What the workloads need of an engine under test.

export interface Setup {
  /** A new Postgres database, and a new folder for SQLite. */
  readonly url: string
  readonly folder: string
  /** The graph, as the width of each layer. Each step depends on every step of the layer before. */
  readonly layers: ReadonlyArray<number>
  /** The body of a step. Its result must be stored before any dependent runs. */
  readonly step: (id: string, name: string) => Promise<string>
  /** Says that a run which waited for an answer is running again. */
  readonly resumed: (id: string) => void
}

export interface Engine {
  /** Runs the graph to its end. */
  run(id: string): Promise<unknown>
  /** Runs a step `before`, and resolves once the run waits for an answer. After the answer comes a step `after`. */
  ask(id: string): Promise<unknown>
  answer(id: string): Promise<unknown>
}

/** Every engine gets a pool of this size. */
export const connections = 20

export const stepName = (layer: number, index: number): string => `s${layer}_${index}`

export const range = (length: number): Array<number> => Array.from({ length }, (_, index) => index)

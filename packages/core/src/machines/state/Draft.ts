/** The steps of a plan that is still being made, in the order that they came. An edit costs what it changes. */
import type { FactData } from "../../model/facts.ts"
import type { StepDefinition } from "../../model/step.ts"

export class Draft {
  edges = 0
  readonly #byId = new Map<string, StepDefinition>()
  readonly #byName = new Map<string, StepDefinition>()

  constructor(steps: ReadonlyArray<StepDefinition> = []) {
    this.edit({ steps, removed: [] })
  }

  get size(): number {
    return this.#byId.size
  }

  named(name: string): StepDefinition | undefined {
    return this.#byName.get(name)
  }

  withId(id: string): StepDefinition | undefined {
    return this.#byId.get(id)
  }

  list(): Array<StepDefinition> {
    return [...this.#byId.values()]
  }

  edit({ steps, removed }: Pick<FactData["plan_drafted"], "steps" | "removed">): this {
    for (const id of removed) {
      this.#forget(id)
      this.#byId.delete(id)
    }
    for (const step of steps) {
      this.#forget(step.id)
      this.#byId.set(step.id, step)
      this.#byName.set(step.name, step)
      this.edges += step.dependsOn.length
    }
    return this
  }

  /** A step that is replaced keeps its place. */
  #forget(id: string): void {
    const step = this.#byId.get(id)
    if (step === undefined) return
    this.#byName.delete(step.name)
    this.edges -= step.dependsOn.length
  }
}

/** A fold records what one fact says, beyond the change of status that the tables have already made. */
import type { Fact, FactType } from "../../../model/facts.ts"
import type { State, StepState } from "../State.ts"

export type Folds<T extends FactType> = { readonly [K in T]: (state: State, fact: Fact<K>, at: number) => void }

/** For facts about one step, which is put back in the index afterwards. */
export type StepFolds<T extends FactType> = {
  readonly [K in T]: (step: StepState, fact: Fact<K>, state: State, at: number) => void
}

export const statusOnly = (): void => {}

/** The Effect API: the model, the ports that adapters implement, and the services. */
export * from "./model/public.ts"
export { decoder } from "./model/decode.ts"
export { jsonSchemaOf, withoutRepeatedChoices } from "./model/json-schema.ts"
export {
  AgentRunner,
  type AgentRunnerService,
  type Reporter,
  routeByRole,
  type Routes,
  type Session,
  type Turn,
  type TurnRequest
} from "./ports/AgentRunner.ts"
export { Notifier, type NotifierService } from "./ports/Notifier.ts"
export type { Patience, RunTools } from "./ports/RunTools.ts"
export {
  type Batch,
  type Claimed,
  type ClaimQuery,
  type Commit,
  type Head,
  type Hint,
  type Item,
  type ItemQuery,
  type Listing,
  type ListQuery,
  type Loaded,
  type LoadOptions,
  type OutputBatch,
  type Range,
  type Standing,
  Storage,
  type StorageService
} from "./ports/Storage.ts"
export { type Tool, toolsFor } from "./ports/tools.ts"
export { type Check, type CheckOutcome, Verifier, type VerifierService } from "./ports/Verifier.ts"
export {
  type Cleanup,
  type Preparation,
  type Prepared,
  type Publication,
  Workspace,
  type WorkspaceService
} from "./ports/Workspace.ts"
export {
  type AgentTask,
  type Channel,
  type CheckTask,
  Executor,
  type ExecutorService,
  type Site,
  type Task,
  type Work
} from "./ports/Executor.ts"
export type {
  AnyBrief,
  AskingBrief,
  Brief,
  JudgeBrief,
  PlannerBrief,
  Recovery,
  Reply,
  Some,
  StepLine,
  SupervisorBrief,
  WorkerBrief
} from "./prompts/Brief.ts"
export { defaultPrompts, type Prompts } from "./prompts/Prompts.ts"
export * as LocalExecutor from "./engine/executor/LocalExecutor.ts"
export { makeMask, type Mask } from "./engine/mask.ts"
export { Approvals, type ApprovalsService } from "./services/Approvals.ts"
export { Directives, type DirectivesService, type GenerationOptions, type WaitOptions } from "./services/Directives.ts"
export { Events, type EventsService } from "./services/Events.ts"
export type { StreamOptions } from "./services/following.ts"
export { Memory, type MemoryService } from "./services/Memory.ts"
export { type AskOptions, Questions, type QuestionsService } from "./services/Questions.ts"
export * as Reeve from "./services/Reeve.ts"
export { Runs, type RunsService } from "./services/Runs.ts"
export { ControlOptions, Steps, type StepsService } from "./services/Steps.ts"
export { Supervisor, type SupervisorService } from "./services/Supervisor.ts"
export { runToolsOver } from "./services/runTools.ts"
export { isRunToken } from "./services/tokens.ts"
export { directiveMachine, stepMachine } from "./machines/tables.ts"
export { askResultOf } from "./machines/views/requests.ts"
export { Verifiers, type VerifiersService } from "./services/Verifiers.ts"
export * as Transfer from "./engine/journal/transfer.ts"

/** The part of the model that users see. A schema that nobody outside core decodes with is exported as a type only. */
export {
  Approval,
  ApprovalContext,
  ApprovalResponse,
  type ApprovalStatus,
  ApprovalType,
  PermissionInput
} from "./approval.ts"
export { Caller, type RunIdentity } from "./caller.ts"
export { Chain, ChainWithSteps, Graph, GraphNode, Plan } from "./chain.ts"
export {
  CleanupReport,
  Directive,
  DirectiveDetail,
  DirectiveInput,
  DirectiveList,
  type DirectiveQuery,
  DirectiveStatus,
  DirectiveSummary,
  DirectiveUpdate,
  PausedReason
} from "./directive.ts"
export {
  AgentUnavailable,
  Conflict,
  Forbidden,
  InvalidInput,
  isRejection,
  LimitExceeded,
  NotFound,
  NotifyError,
  type ReeveError,
  type Rejection,
  StorageError,
  Unauthorized,
  WorkspaceError
} from "./errors.ts"
export { Evaluation, Judgement, type ScorePart, type Verdict } from "./evaluation.ts"
export { Event } from "./event.ts"
export { Cursor, Page } from "./fields.ts"
export { InboxItem, WaitingItem } from "./inbox.ts"
export { limits } from "./limits.ts"
export { MemoryEntry } from "./memory.ts"
export type { Notice, NoticeType } from "./notice.ts"
export { defaultPolicy, type Policy } from "./policy.ts"
export {
  AnswerInput,
  AskResult,
  Question,
  QuestionInput,
  type QuestionQuery,
  QuestionStatus,
  type QuestionType
} from "./question.ts"
export type { Place, Remains, Repository, RepositorySource, Source } from "./repository.ts"
export type { Committed, FinishedTurn, RunResult } from "./results.ts"
export { Decision, Review, type ReviewState, SupervisorSettings, SupervisorUpdate, type Thinking } from "./review.ts"
export {
  type Failure,
  type Finished,
  Job,
  type Outcome,
  OutputEntry,
  OutputKind,
  ProgressEntry,
  Role,
  Run,
  type RunEnding
} from "./run.ts"
export {
  AutonomyLevel,
  defaultSettings,
  Goal,
  PublishMode,
  type Settings,
  SettingsInput,
  Statement
} from "./settings.ts"
export {
  type Blocked,
  Changes,
  ConfidenceLevel,
  ContractType,
  FileChange,
  noChanges,
  type Phase,
  Step,
  type StepDefinition,
  StepInput,
  StepInputs,
  StepStatus,
  StepUpdate,
  type SystemStepType,
  systemStepTypes
} from "./step.ts"
export {
  CheckResult,
  CheckStatus,
  type Detected,
  DirectiveVerifier,
  type VerifierDefinition,
  VerifierInput,
  VerifierType
} from "./verifier.ts"

/** The Promise API. The model's types can be named from here, and its errors caught by class. */
export type * from "../model/public.ts"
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
} from "../model/errors.ts"
export {
  type Adapters,
  type Client,
  createReeve,
  type Reeve,
  type ReeveOptions,
  split as splitAdapters
} from "./createReeve.ts"
export { type AgentFunction, type AgentRun, FatalError, functionAgent, QuotaError } from "./functionAgent.ts"
export { type Promisified, promisify } from "./promisify.ts"
export type { CheckAnswer, NotifierFunction, VerifierFunction } from "./functionPorts.ts"

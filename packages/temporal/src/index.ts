export { type ConnectionOptions, TemporalError } from "./connection.ts"
export * as TemporalExecutor from "./TemporalExecutor.ts"
export * as TemporalWorker from "./TemporalWorker.ts"

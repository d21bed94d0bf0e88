/**
 * What an engine and a worker say to each other. A task is one standalone activity, whose input only says where the
 * engine is. All else travels as two streams of messages, which the worker moves with short activities (`pull` and
 * `push`) on a queue that only that engine serves. No execution grows with a run's length or a message's size.
 */
import {
  Conflict,
  Forbidden,
  InvalidInput,
  LimitExceeded,
  NotFound,
  type OutputKind,
  type RunResult,
  type RunTools,
  StorageError,
  type Task,
  Unauthorized
} from "@reeve/core"
import * as Schema from "effect/Schema"

export const taskActivity = "reeveTask"

export interface Offer {
  readonly runId: string
  readonly engineQueue: string
  readonly timeoutMillis: number
}

/** Every worker serves this queue, even when it has no room for a task. */
export const rollCallQueue = (taskQueue: string): string => `${taskQueue}.roll-call`

export interface RollCall {
  present(): Promise<void>
}

/** A part of a stream, and where in the stream it starts. Sending one twice does no harm. */
export interface Piece {
  readonly offset: number
  readonly text: string
}

/** What an engine serves. Both give null once it no longer wants the run. */
export interface Exchange {
  /** The engine's stream from `offset`. With nothing to send, it waits up to `holdMillis` and gives an empty piece. */
  pull(input: { readonly runId: string; readonly offset: number; readonly holdMillis: number }): Promise<Piece | null>
  push(input: { readonly runId: string; readonly piece: Piece }): Promise<true | null>
}

/** A message that the engine answers. */
export type Request =
  | { readonly type: "session"; readonly sessionId: string; readonly note: string | undefined }
  | { readonly type: "placed"; readonly folder: string }
  /** Answered when the engine has taken in all that came before it. */
  | { readonly type: "catchUp" }
  | { readonly type: "tool"; readonly name: keyof RunTools; readonly args: ReadonlyArray<unknown> }

export type ToEngine =
  | (Request & { readonly id: number })
  | { readonly type: "abandon"; readonly id: number }
  | { readonly type: "output"; readonly kind: OutputKind; readonly text: string }
  | { readonly type: "heartbeat" }
  | { readonly type: "cost"; readonly costUsd: number }
  | { readonly type: "ended"; readonly result: RunResult }

export const ToolError = Schema.Union([
  InvalidInput,
  NotFound,
  Unauthorized,
  Forbidden,
  Conflict,
  LimitExceeded,
  StorageError
])

export type Reply =
  | { readonly type: "value"; readonly value: unknown }
  | { readonly type: "error"; readonly error: typeof ToolError.Encoded }
  | { readonly type: "defect"; readonly message: string }

export type ToWorker =
  | { readonly type: "task"; readonly task: Task }
  | (Reply & { readonly id: number })
  | { readonly type: "stop" }

/** How long a task may take to end its processes and save its work. */
export const stopMillis = 60_000

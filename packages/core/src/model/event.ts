/** An event as callers see it. `facts.ts` has the shapes that the journal keeps. */
import * as Schema from "effect/Schema"
import { MaybeString, Time } from "./fields.ts"

export const Event = Schema.Struct({
  id: Schema.String,
  /** Counts from 1 within a directive, with no gaps. */
  sequence: Schema.Int,
  directiveId: Schema.String,
  chainId: MaybeString,
  stepId: MaybeString,
  eventType: Schema.String,
  severity: Schema.Literals(["debug", "info", "warning", "error"]),
  eventData: Schema.Record(Schema.String, Schema.Unknown),
  actorType: Schema.Literals(["system", "user", "agent"]),
  actorId: MaybeString,
  createdAt: Time
}).annotate({ identifier: "Event" })
export type Event = typeof Event.Type

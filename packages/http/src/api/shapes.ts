/** The parameters, bodies and replies that exist only over HTTP. All others are the services' own. */
import {
  Directive,
  DirectiveStatus,
  DirectiveVerifier,
  Goal,
  limits,
  MemoryEntry,
  Role,
  Step,
  StepInputs
} from "@reeve/core"
import * as HttpApiSchema from "effect/http-api/HttpApiSchema"
import * as Schema from "effect/Schema"

const text = (description: string): Schema.String => Schema.String.annotate({ description })

const whole = (description: string, minimum = 0, maximum: number = Number.MAX_SAFE_INTEGER) =>
  Schema.optional(Schema.Int.check(Schema.isBetween({ minimum, maximum })).annotate({ description }))

export const ofDirective = { id: text("The directive's id.") }
export const ofStep = { ...ofDirective, stepId: text("The step's id or name.") }
export const ofRun = { ...ofDirective, runId: Schema.String }
export const ofVerifier = { ...ofDirective, verifierId: Schema.String }
export const ofApproval = { ...ofDirective, approvalId: Schema.String }
export const ofMemory = { ...ofDirective, key: Schema.String }
export const ofQuestion = { questionId: Schema.String }

const limit = whole("The most entries to give.", 1, limits.pageSize)

export const page = { limit, offset: whole("How many entries to pass over.") }
export const after = { after: whole("Only what comes after this position.") }
export const cursor = { ...after, before: whole("Only what comes before this position."), limit }
export const generation = { generation: whole("An earlier generation of the plan.", 1) }
export const byStep = { stepId: Schema.optional(text("Only this step's, by its id or name.")) }

export const wait = {
  wait: Schema.optional(
    Schema.Finite.check(Schema.isBetween({ minimum: 0, maximum: limits.seconds })).annotate({
      description: "The most seconds to hold the request."
    })
  )
}

export const GoalBody = Schema.Struct({ goal: Goal })
export const SwitchBody = Schema.Struct({ enabled: Schema.Boolean })
export const ReplanBody = Schema.Struct({ reason: Schema.optional(Schema.NullOr(Schema.String)) })
export const StepsBody = Schema.Struct({ steps: StepInputs })
export const EntriesBody = Schema.Struct({ entries: Schema.Record(Schema.String, MemoryEntry.fields.value) })

export const Deleted = Schema.Struct({ deleted: Schema.Literal(true) })
export const DeletedVerifier = Schema.Struct({ ...DirectiveVerifier.fields, ...Deleted.fields })
export const Archived = Schema.Struct({ archived: Schema.Literal(true) })
export const Memories = Schema.Struct({ memories: Schema.Array(MemoryEntry) })

/** `directive` is null when the time ran out first. */
export const Waited = Schema.Struct({ directive: Schema.NullOr(Directive) })

export const Started = Schema.Struct({
  directiveId: Schema.String,
  chainId: Schema.NullOr(Schema.String),
  chainGeneration: Schema.NullOr(Schema.Int),
  steps: Schema.Array(Step),
  status: DirectiveStatus
})

export const Identity = Schema.Struct({
  ownerId: Schema.String,
  actorId: Schema.NullOr(Schema.String),
  run: Schema.NullOr(
    Schema.Struct({ directiveId: Schema.String, stepId: Schema.String, runId: Schema.String, role: Role })
  )
})
export type Identity = typeof Identity.Type

export const streamOf = <S extends Schema.Top>(
  data: S
): HttpApiSchema.StreamSse<HttpApiSchema.SseEventFromData<S>, Schema.Never, S["Type"]> =>
  HttpApiSchema.StreamSse({ data })

/** The name and id of the last message of a stream that has no more to give. */
export const endOfStream = "end"

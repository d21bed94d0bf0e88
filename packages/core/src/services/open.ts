/** Checks a host's options, and opens an engine with its services. */
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type * as Scope from "effect/Scope"
import * as Struct from "effect/Struct"
import type { Engine } from "../engine/Engine.ts"
import { makeEngine } from "../engine/makeEngine.ts"
import { attempt } from "../machines/attempt.ts"
import { changedSettings } from "../machines/commands/settings.ts"
import { decoder } from "../model/decode.ts"
import { InvalidInput, type StorageError } from "../model/errors.ts"
import { Count, DirectiveId } from "../model/fields.ts"
import { withGiven } from "../model/given.ts"
import { defaultPolicy, Policy } from "../model/policy.ts"
import { defaultSupervisorSettings, SupervisorUpdate } from "../model/review.ts"
import { defaultSettings, SettingsInput } from "../model/settings.ts"
import type { Storage } from "../ports/Storage.ts"
import { Workspace } from "../ports/Workspace.ts"
import type { Prompts } from "../prompts/Prompts.ts"
import { makeRunTools } from "./runTools.ts"
import { makeServices, type Services } from "./Services.ts"

const PlainOptions = Schema.Struct({
  /** How many runs and checks this process does at once: 4 unless given. With 0 it only serves calls. */
  concurrency: Schema.optional(Count),
  /** Run only these directives. Calls can still be made on any. */
  directiveIds: Schema.optional(Schema.Array(DirectiveId)),
  /** The settings of a directive that does not give its own. */
  defaults: Schema.optional(SettingsInput),
  policy: Schema.optional(Policy.mapFields(Struct.map(Schema.optional))),
  /** The supervisor's settings for an owner who has not changed them. It is off unless `enabled`. */
  supervisor: Schema.optional(SupervisorUpdate),
  /** Values to mask in logs, events and replies, beyond those that the ports know of. */
  secrets: Schema.optional(Schema.Array(Schema.String))
})

export type Options = typeof PlainOptions.Type & { readonly prompts?: Partial<Prompts> | undefined }

const decodeOptions = decoder(PlainOptions, "The options")

export const open = Effect.fnUntraced(function* ({
  prompts,
  ...plain
}: Options): Effect.fn.Return<
  { readonly engine: Engine; readonly services: Services },
  InvalidInput | StorageError,
  Storage | Scope.Scope
> {
  const options = yield* Effect.fromResult(decodeOptions(plain))
  const changes = yield* Effect.fromResult(
    attempt(() => changedSettings(defaultSettings, options.defaults ?? {}, defaultSettings))
  ).pipe(Effect.mapError(({ message }) => new InvalidInput({ message: `defaults: ${message}` })))
  const workspace = (yield* Effect.serviceOption(Workspace)).valueOrUndefined
  const config = {
    concurrency: options.concurrency ?? 4,
    directiveIds: options.directiveIds ?? null,
    defaults: { ...defaultSettings, ...changes },
    policy: withGiven(defaultPolicy, options.policy),
    supervisor: withGiven(defaultSupervisorSettings, options.supervisor),
    secrets: [...(options.secrets ?? []), ...(workspace?.secrets ?? [])],
    prompts
  }
  const engine: Engine = yield* makeEngine(config, (ownerId, run) => makeRunTools(engine, services, ownerId, run))
  const services = makeServices(engine, workspace)
  engine.start()
  return { engine, services }
})

/** A verifier is a check that Reeve runs on a commit: a command, or a judge with instructions. */
import * as Schema from "effect/Schema"
import {
  Command,
  List,
  MaybeNumber,
  MaybeString,
  MaybeTime,
  Name,
  optional,
  RelativePath,
  Seconds,
  Strings,
  Text,
  Time
} from "./fields.ts"
import { limits } from "./limits.ts"

export const VerifierType = Schema.Literals(["test_runner", "linter", "type_checker", "build", "custom", "llm"])
export type VerifierType = typeof VerifierType.Type

const Environment = Schema.Record(Schema.String, Text(limits.questionBytes)).check(
  Schema.makeFilter((variables: Readonly<Record<string, string>>) => {
    const bad = Object.entries(variables).find(([name, value]) => !/^[A-Za-z_]\w*$/.test(name) || value.includes("\0"))
    return bad === undefined || `has "${bad[0].slice(0, 100)}", which cannot be an environment variable`
  })
)

export const VerifierInput = Schema.Struct({
  /** The command, unless given. */
  name: optional(Name),
  verifierType: optional(VerifierType),
  /** A shell command. For type `llm`, optional instructions to the judge. */
  command: optional(Command),
  workingDirectory: optional(RelativePath),
  timeoutSeconds: optional(Seconds),
  environment: optional(Environment),
  detectFiles: optional(List(RelativePath)),
  weight: optional(Schema.Finite.check(Schema.isBetween({ minimum: 0, maximum: 1_000_000 }))),
  required: optional(Schema.Boolean),
  enabled: optional(Schema.Boolean)
}).annotate({ identifier: "VerifierInput" })
export type VerifierInput = typeof VerifierInput.Type

/** `inconclusive` means that the check could not run, which says nothing about the work. */
export const CheckStatus = Schema.Literals(["passed", "failed", "inconclusive"])
export type CheckStatus = typeof CheckStatus.Type

export const CheckResult = Schema.Struct({
  verifierId: Schema.String,
  name: Schema.String,
  status: CheckStatus,
  exitCode: MaybeNumber,
  /** The start and end of what it printed, or why it could not run. */
  output: Schema.String,
  durationMillis: Schema.Finite
}).annotate({ identifier: "CheckResult" })
export type CheckResult = typeof CheckResult.Type

export const VerifierDefinition = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  verifierType: VerifierType,
  command: MaybeString,
  workingDirectory: MaybeString,
  timeoutSeconds: Schema.Finite,
  environment: Schema.Record(Schema.String, Schema.String),
  /** True when Reeve found it, false when a person set it. */
  autoDetect: Schema.Boolean,
  /** The files that it was detected from. */
  detectFiles: Strings,
  weight: Schema.Finite,
  required: Schema.Boolean,
  enabled: Schema.Boolean
})
export type VerifierDefinition = typeof VerifierDefinition.Type

export const DirectiveVerifier = Schema.Struct({
  ...VerifierDefinition.fields,
  directiveId: Schema.String,
  /** How it fared on the base commit. */
  baseResult: Schema.NullOr(CheckResult),
  lastRunAt: MaybeTime,
  lastResult: Schema.NullOr(CheckResult),
  createdAt: Time,
  updatedAt: Time
}).annotate({ identifier: "Verifier" })
export type DirectiveVerifier = typeof DirectiveVerifier.Type

/** What auto-detection found in a commit. */
export interface Detected {
  readonly verifiers: ReadonlyArray<VerifierInput>
  readonly setupCommand: string | null
}

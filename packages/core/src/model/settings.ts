/** A directive's settings: as they are given, as they are kept, and their defaults. */
import * as Schema from "effect/Schema"
import {
  byteLength,
  Command,
  Count,
  Fraction,
  List,
  MaybeNumber,
  MaybeString,
  Name,
  optional,
  Path,
  Positive,
  RelativePath,
  Seconds,
  Strings,
  Text,
  Words
} from "./fields.ts"
import { limits } from "./limits.ts"

export const AutonomyLevel = Schema.Literals(["full_auto", "guardrails", "manual"])
export type AutonomyLevel = typeof AutonomyLevel.Type

export const PublishMode = Schema.Literals(["none", "push", "pullRequest"])
export type PublishMode = typeof PublishMode.Type

/** A requirement, an acceptance criterion or a constraint. Steps refer to it by its id. */
export const Statement = Schema.Struct({ id: Name, text: Words(limits.questionBytes) })
export type Statement = typeof Statement.Type

const Statements = List(Schema.Union([Words(limits.questionBytes), Statement]))

const isDeeperThan = (value: unknown, depth: number): boolean =>
  typeof value === "object" &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1)))

const isJson = Schema.is(Schema.Json)

/** Depth is checked first, so that nothing recurses into a cycle or a bottomless value. */
const Metadata = Schema.Unknown.check(
  Schema.makeFilter((value: unknown) => {
    if (isDeeperThan(value, limits.jsonDepth)) return `is nested deeper than the limit of ${limits.jsonDepth}`
    if (!isJson(value)) return "must be JSON"
    return (
      byteLength(JSON.stringify(value)) <= limits.metadataBytes ||
      `is longer than the limit of ${limits.metadataBytes / 1024} KiB`
    )
  })
)

/** Every setting but the goal. */
export const settingsInput = {
  title: optional(Name),
  requirements: optional(Statements),
  acceptanceCriteria: optional(Statements),
  constraints: optional(Statements),
  localPath: optional(Path),
  repositoryUrl: optional(Path),
  baseBranch: optional(Name),
  autonomyLevel: optional(AutonomyLevel),
  confidenceThresholdGreen: optional(Fraction),
  confidenceThresholdYellow: optional(Fraction),
  maxReworkCycles: optional(Count),
  maxChainRegenerations: optional(Count),
  maxTotalCostUsd: optional(Positive),
  maxWallTimeMinutes: optional(Positive.check(Schema.isLessThanOrEqualTo(limits.seconds / 60))),
  reconcileMode: optional(Schema.Boolean),
  memoryEnabled: optional(Schema.Boolean),
  questionTimeoutSeconds: optional(Seconds),
  /** The empty string means that no set-up is needed, and none is detected. */
  setupCommand: optional(Schema.Union([Schema.Literal(""), Command])),
  copyFiles: optional(List(RelativePath)),
  publish: optional(PublishMode),
  metadata: Schema.optional(Metadata)
}

export const SettingsInput = Schema.Struct(settingsInput)
export type SettingsInput = typeof SettingsInput.Type

export const Goal: Schema.String = Words(limits.goalBytes)

const KeptStatements = Schema.Array(Schema.Struct({ id: Schema.String, text: Text(limits.questionBytes) }))

export const Settings = Schema.Struct({
  goal: Schema.String,
  /** Null while the title follows the goal's first line. */
  title: MaybeString,
  requirements: KeptStatements,
  acceptanceCriteria: KeptStatements,
  constraints: KeptStatements,
  localPath: MaybeString,
  repositoryUrl: MaybeString,
  baseBranch: MaybeString,
  autonomyLevel: AutonomyLevel,
  confidenceThresholdGreen: Schema.Finite,
  confidenceThresholdYellow: Schema.Finite,
  maxReworkCycles: Schema.Int,
  maxChainRegenerations: Schema.Int,
  maxTotalCostUsd: MaybeNumber,
  maxWallTimeMinutes: MaybeNumber,
  reconcileMode: Schema.Boolean,
  memoryEnabled: Schema.Boolean,
  questionTimeoutSeconds: Schema.Finite,
  setupCommand: MaybeString,
  copyFiles: Strings,
  publish: PublishMode,
  metadata: Schema.Unknown
})
export type Settings = typeof Settings.Type

export const defaultSettings: Settings = {
  goal: "",
  title: null,
  requirements: [],
  acceptanceCriteria: [],
  constraints: [],
  localPath: null,
  repositoryUrl: null,
  baseBranch: null,
  autonomyLevel: "guardrails",
  confidenceThresholdGreen: 0.8,
  confidenceThresholdYellow: 0.5,
  maxReworkCycles: 3,
  maxChainRegenerations: 2,
  maxTotalCostUsd: null,
  maxWallTimeMinutes: null,
  reconcileMode: false,
  memoryEnabled: false,
  questionTimeoutSeconds: 60,
  setupCommand: null,
  copyFiles: [],
  publish: "none",
  metadata: null
}

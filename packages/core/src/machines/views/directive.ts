/** A directive, its verifiers and its notices, as callers see them. */
import type { Caller } from "../../model/caller.ts"
import type { Directive, DirectiveSummary } from "../../model/directive.ts"
import type { Notice } from "../../model/notice.ts"
import type { DirectiveVerifier } from "../../model/verifier.ts"
import { shownTo } from "../rights.ts"
import { currentChain, filledSettings, nodeOf, titleOf, wallMillisAt } from "../state/queries.ts"
import type { PendingNotice, State, VerifierState } from "../state/State.ts"
import { confidenceOf } from "./plan.ts"
import { approvalView, questionView, waitingFor } from "./requests.ts"
import { iso, maybeIso } from "./time.ts"

export function directiveView(state: State, now: number): Directive {
  const { settings, repository } = state
  const { title, baseBranch, setupCommand } = filledSettings(state)
  return {
    id: state.id,
    ownerId: state.ownerId,
    goal: settings.goal,
    localPath: settings.localPath,
    repositoryUrl: settings.repositoryUrl,
    autonomyLevel: settings.autonomyLevel,
    confidenceThresholdGreen: settings.confidenceThresholdGreen,
    confidenceThresholdYellow: settings.confidenceThresholdYellow,
    maxReworkCycles: settings.maxReworkCycles,
    maxChainRegenerations: settings.maxChainRegenerations,
    maxTotalCostUsd: settings.maxTotalCostUsd,
    maxWallTimeMinutes: settings.maxWallTimeMinutes,
    reconcileMode: settings.reconcileMode,
    memoryEnabled: settings.memoryEnabled,
    questionTimeoutSeconds: settings.questionTimeoutSeconds,
    publish: settings.publish,
    title,
    requirements: settings.requirements.map((item) => ({ ...item })),
    acceptanceCriteria: settings.acceptanceCriteria.map((item) => ({ ...item })),
    constraints: settings.constraints.map((item) => ({ ...item })),
    copyFiles: [...settings.copyFiles],
    metadata: settings.metadata && structuredClone(settings.metadata),
    baseBranch,
    baseCommit: repository?.baseCommit ?? null,
    setupCommand,
    status: state.status,
    pausedReason: state.pausedReason,
    failureReason: state.failureReason,
    waitingFor: waitingFor(state),
    currentChainId: currentChain(state)?.id ?? null,
    totalCostUsd: state.costUsd,
    unpricedRuns: state.unpricedRuns,
    wallTimeSeconds: wallMillisAt(state, now) / 1000,
    confidenceLevel: nodeOf(state, "completion")?.verdict?.level ?? null,
    prUrl: state.prUrl,
    prBranch: state.prBranch,
    version: state.settingsVersion,
    goalUpdatedAt: iso(state.goalUpdatedAt),
    createdAt: iso(state.createdAt),
    startedAt: maybeIso(state.startedAt),
    completedAt: maybeIso(state.completedAt),
    updatedAt: iso(state.updatedAt)
  }
}

type Described = "title" | "goal" | "autonomyLevel" | "reconcileMode" | "repositoryUrl" | "localPath" | "createdAt"

/** A summary is stored in two parts, so that a long goal is not written again with every commit. */
export type Description = Pick<DirectiveSummary, Described>
export type ListedProgress = Omit<DirectiveSummary, Described | "id" | "waitingFor"> & { readonly sequence: number }

export function descriptionOf(state: State): Description {
  const { goal, autonomyLevel, reconcileMode, repositoryUrl, localPath } = state.settings
  const createdAt = iso(state.createdAt)
  return { title: titleOf(state), goal, autonomyLevel, reconcileMode, repositoryUrl, localPath, createdAt }
}

export function listedProgressOf(state: State): ListedProgress {
  const { tally } = state.index
  const chain = currentChain(state)
  return {
    status: state.status,
    currentChainId: chain?.id ?? null,
    currentChainGeneration: chain?.generation ?? null,
    totalSteps: tally.total,
    completedSteps: tally.done,
    failedSteps: tally.failed,
    currentConfidence: confidenceOf(tally),
    totalCostUsd: state.costUsd,
    unpricedRuns: state.unpricedRuns,
    updatedAt: iso(state.updatedAt),
    sequence: state.sequence
  }
}

export function verifierView(state: State, verifier: VerifierState, caller: Caller): DirectiveVerifier {
  const { definition, baseResult, lastResult } = structuredClone(verifier)
  const times = {
    lastRunAt: maybeIso(verifier.lastRunAt),
    createdAt: iso(verifier.createdAt),
    updatedAt: iso(verifier.updatedAt)
  }
  return { ...shownTo(caller, definition), directiveId: state.id, baseResult, lastResult, ...times }
}

export function noticeView(state: State, { id, noticeType, subjectId, message, createdAt }: PendingNotice): Notice {
  const question = state.questions.get(subjectId ?? "")
  const approval = state.approvals.get(subjectId ?? "")
  const step = state.steps.get((question ?? approval)?.stepId ?? subjectId ?? "")
  return {
    id,
    type: noticeType,
    ownerId: state.ownerId,
    directiveId: state.id,
    directiveTitle: titleOf(state),
    stepId: step?.id ?? null,
    stepName: step?.definition.name ?? null,
    message,
    question: question ? questionView(state, question) : null,
    approval: approval ? approvalView(state, approval) : null,
    prBranch: state.prBranch,
    prUrl: state.prUrl,
    metadata: structuredClone(state.settings.metadata),
    createdAt: iso(createdAt)
  }
}

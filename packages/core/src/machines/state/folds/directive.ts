/** Folds for the directive itself, and for its verifiers, memory and notices. */
import type { FactType } from "../../../model/facts.ts"
import type { CheckResult, VerifierDefinition } from "../../../model/verifier.ts"
import { reindex } from "../bookkeeping.ts"
import { must } from "../queries.ts"
import type { State } from "../State.ts"
import { type Folds, statusOnly } from "./Fold.ts"

const whatItRuns = ({ command, workingDirectory, environment, timeoutSeconds }: VerifierDefinition): string =>
  JSON.stringify([command, workingDirectory, environment, timeoutSeconds])

export function recordResults(state: State, results: ReadonlyArray<CheckResult>, at: number): void {
  for (const result of results) {
    const verifier = state.verifiers.get(result.verifierId)
    if (verifier) Object.assign(verifier, { lastResult: result, lastRunAt: at })
  }
}

export const directiveFolds = {
  directive_created: statusOnly,
  directive_started: statusOnly,
  directive_resumed: statusOnly,
  directive_completed: statusOnly,
  directive_reopened: statusOnly,
  directive_updated(state, { changes }, at) {
    state.settings = { ...state.settings, ...changes }
    state.settingsVersion++
    if (changes.goal !== undefined) state.goalUpdatedAt = at
    if (changes.setupCommand === undefined && changes.copyFiles === undefined) return
    for (const verifier of state.verifiers.values()) verifier.baseResult = null
    state.verifiersVersion++
  },
  directive_paused(state, { reason }, at) {
    state.pausedReason = reason
    state.pausedAt = at
  },
  directive_failed(state, { reason }) {
    state.failureReason = reason
  },
  directive_archived(state) {
    for (const step of state.steps.values()) reindex(state, step)
  },
  repository_pinned(state, { repository }) {
    state.repository = repository
  },
  repository_surveyed(state, { setupCommand }) {
    state.survey = { setupCommand }
  },
  result_published(state, { stepId, commit, prBranch, prUrl }) {
    state.result = { stepId, commit }
    state.prBranch = prBranch
    state.prUrl = prUrl ?? state.prUrl
  },
  result_linked(state, { prBranch, prUrl }) {
    state.prBranch = prBranch
    state.prUrl = prUrl
  },
  cleanup_finished(state, { report }) {
    state.cleanup = report
  },

  verifier_added(state, { verifier: definition }, at) {
    const unused = { baseResult: null, lastResult: null, lastRunAt: null }
    state.verifiers.set(definition.id, { definition, ...unused, createdAt: at, updatedAt: at })
    state.verifiersVersion++
  },
  verifier_updated(state, { verifier: definition }, at) {
    const verifier = must(state.verifiers, definition.id)
    if (whatItRuns(definition) !== whatItRuns(verifier.definition)) verifier.baseResult = null
    verifier.definition = definition
    verifier.updatedAt = at
    state.verifiersVersion++
  },
  verifier_removed(state, { verifierId }) {
    state.verifiers.delete(verifierId)
    state.verifiersVersion++
  },
  baseline_recorded(state, { results }, at) {
    for (const result of results) must(state.verifiers, result.verifierId).baseResult = result
    recordResults(state, results, at)
  },

  review_counted(state) {
    state.reviewCount++
  },
  review_counts_reset(state) {
    state.reviewCount = 0
    for (const { stepId } of state.reviews.values()) {
      Object.assign(must(state.steps, stepId), { reviewRetries: 0, reviewed: [] })
    }
  },

  memory_set(state, { entries }) {
    for (const { key, value } of entries) state.memory.set(key, value)
  },
  memory_deleted(state, { keys }) {
    for (const key of keys) state.memory.delete(key)
  },

  notice_raised(state, { noticeId: id, noticeType, subjectId, message }, at) {
    state.notices.set(id, { id, noticeType, subjectId, message, createdAt: at, attempts: 0, retryAt: null })
  },
  notice_deferred(state, { noticeId, retryAt }) {
    const notice = must(state.notices, noticeId)
    notice.attempts++
    notice.retryAt = retryAt
  },
  notice_settled(state, { noticeId }) {
    state.notices.delete(noticeId)
  }
} satisfies Partial<Folds<FactType>>

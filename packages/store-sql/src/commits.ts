/** What both databases read off a commit. */
import type { Commit } from "@reeve/core"

export const isCreation = (commit: Commit): boolean => commit.expectedVersion === 0

/** The directive's version once the commit is applied. */
export const versionAfter = (commit: Commit): number => commit.events?.last ?? commit.expectedVersion

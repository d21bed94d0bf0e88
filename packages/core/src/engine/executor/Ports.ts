/** The ports that the in-process executor works with, and what it does when one is missing. */
import * as Effect from "effect/Effect"
import { WorkspaceError } from "../../model/errors.ts"
import type { AgentRunnerService } from "../../ports/AgentRunner.ts"
import type { VerifierService } from "../../ports/Verifier.ts"
import type { WorkspaceService } from "../../ports/Workspace.ts"
import type { Prompts } from "../../prompts/Prompts.ts"

export interface Ports {
  readonly runner: AgentRunnerService
  readonly workspace: WorkspaceService | undefined
  readonly verifier: VerifierService | undefined
  readonly prompts: Prompts
}

export function needWorkspace(
  workspace: WorkspaceService | undefined
): Effect.Effect<WorkspaceService, WorkspaceError> {
  const message =
    "The directive has a repository, but this process has no Workspace. Provide one, such as GitWorkspace.layer()."
  return workspace ? Effect.succeed(workspace) : Effect.fail(new WorkspaceError({ message, retryable: false }))
}

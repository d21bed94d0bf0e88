/** What a directive hands back: its branch and pull request, and the clean-up of its worktrees. */
import type { CleanupReport, Directive } from "@reeve/core"
import { BrushCleaning, GitPullRequest } from "lucide-react"
import { type ReactNode, useState } from "react"
import { reeve } from "../api/client.ts"
import { ActionButton } from "../ui/Button.tsx"
import { count } from "../ui/format.ts"
import { Callout, Facts, Section } from "../ui/parts.tsx"

export function Result({ directive }: { directive: Directive }): ReactNode {
  const { id, prBranch, prUrl } = directive
  const [report, setReport] = useState<CleanupReport | null>(null)
  if (directive.baseCommit === null && prBranch === null && prUrl === null) return null
  const cleanUp = directive.baseCommit !== null && (
    <ActionButton
      icon={BrushCleaning}
      look="quiet"
      title="Remove the worktrees and branches whose work is in the result"
      action={() => reeve.directives.cleanUp(id).then(setReport)}
    >
      Clean up
    </ActionButton>
  )
  return (
    <Section title="Result" actions={cleanUp}>
      {prBranch === null && prUrl === null ? (
        <p className="muted">Once every step is done, the work is merged into one branch and checked again.</p>
      ) : (
        <Facts
          facts={{
            Branch: prBranch && <code>{prBranch}</code>,
            "Pull request": prUrl && (
              <a href={prUrl} target="_blank" rel="noreferrer">
                <GitPullRequest /> {prUrl}
              </a>
            )
          }}
        />
      )}
      {report && (
        <Callout tone="neutral" title={`Removed ${count(report.deleted, "worktree")}, kept ${report.kept.length}`}>
          {report.kept.map(({ name, reason }) => `${name}: ${reason}`).join("\n")}
        </Callout>
      )}
    </Section>
  )
}

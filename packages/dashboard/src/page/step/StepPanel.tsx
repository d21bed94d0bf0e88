/** The open step: how it stands, its controls, and its log, diff, evaluations and details. */
import { type DirectiveDetail, type Step, stepMachine } from "@reeve/core"
import { X } from "lucide-react"
import type { ReactNode } from "react"
import { useHotkeys } from "react-hotkeys-hook"
import { useNavigate } from "react-router"
import { usePart } from "../api/queries.ts"
import { isEditable } from "../directive/Controls.tsx"
import { Evaluations } from "../directive/Evaluations.tsx"
import { StepLink } from "../directive/StepLink.tsx"
import { useAddress } from "../ui/address.ts"
import { Button } from "../ui/Button.tsx"
import { count, money, shortCommit, wording } from "../ui/format.ts"
import { Loaded } from "../ui/Loaded.tsx"
import { Badge, Status } from "../ui/marks.tsx"
import { Callout, Facts } from "../ui/parts.tsx"
import { Tabs } from "../ui/Tabs.tsx"
import { Ago } from "../ui/Time.tsx"
import { Waiting, waitingIn } from "../waiting/Waiting.tsx"
import { Diff } from "./Diff.tsx"
import { isSystemNode, nameOf, StepConfidence } from "./identity.tsx"
import { Log } from "./Log.tsx"
import { StepControls } from "./StepControls.tsx"
import { RemoveStep, StepButton } from "./StepForm.tsx"

interface Props {
  readonly directive: DirectiveDetail
  readonly step: Step
}

function Details({ directive, step }: Props): ReactNode {
  return (
    <Facts
      facts={{
        Task: step.taskPlan,
        Description: step.description,
        Summary: step.summary,
        "Depends on": step.dependsOn.length > 0 && (
          <span className="row">
            {step.dependsOn.map((id) => (
              <StepLink key={id} directive={directive} stepId={id} />
            ))}
          </span>
        ),
        Phases: step.phases.length > 1 && step.phases.join(", "),
        Criteria: [...step.acceptanceCriteriaIds, ...step.requirementIds].join(", "),
        "Reported cost": step.costUsd > 0 && money(step.costUsd),
        Commit: step.commit && <code>{shortCommit(step.commit)}</code>,
        Folder: step.folder && <code>{step.folder}</code>,
        Started: step.startedAt && <Ago time={step.startedAt} />,
        Ended: step.completedAt && <Ago time={step.completedAt} />,
        Id: <code>{step.id}</code>
      }}
    />
  )
}

/** Why it stands still, unless a card already says so. */
function Standing({ directive, step }: Props): ReactNode {
  const waiting = waitingIn(directive).filter(({ stepId }) => stepId === step.id)
  const reason = step.blocked?.reason ?? step.endReason
  if (waiting.length === 0 && !reason) return null
  return (
    <div className="standing stack">
      <Waiting items={waiting} place="step" />
      {waiting.length === 0 && (
        <Callout
          tone={step.status === "failed" ? "red" : step.blocked ? "yellow" : "neutral"}
          title={step.blocked ? `Blocked: ${step.blocked.kind}` : wording(step.status)}
        >
          {reason}
        </Callout>
      )}
      {step.manual && step.folder && <Facts facts={{ "Work in": <code>{step.folder}</code> }} />}
    </div>
  )
}

const panes = ["log", "diff", "evaluations", "details"] as const

function Panel({ directive, step, close }: Props & { close: () => void }): ReactNode {
  const { query, changed } = useAddress()
  const pane = panes.find((name) => name === query.get("pane")) ?? "log"
  const isOpenToEdits = isEditable(directive) && !isSystemNode(step) && stepMachine.allows(step.status, "step_removed")
  return (
    <>
      <header>
        <h2>{nameOf(step)}</h2>
        <span className="end">
          {isOpenToEdits && <StepButton directive={directive} step={step} />}
          {isOpenToEdits && <RemoveStep directiveId={directive.id} step={step} onRemoved={close} />}
          <Button look="quiet" icon={X} label="Close step" onClick={close} />
        </span>
        <div className="meta">
          <Status status={step.status} level={step.confidenceLevel} />
          <StepConfidence of={step} />
          {step.manual && <Badge tone="yellow">Taken over</Badge>}
          {step.phases.length > 1 && <span>Phase: {step.phase}</span>}
          {step.reworkCount > 0 && <span>{count(step.reworkCount, "rework")}</span>}
        </div>
        <div className="row">{isEditable(directive) && <StepControls directiveId={directive.id} step={step} />}</div>
      </header>
      <Standing directive={directive} step={step} />
      <Tabs label="Step" names={panes} current={pane} to={(name) => changed({ pane: name })} />
      {pane === "log" ? (
        <Log directiveId={directive.id} step={step} />
      ) : (
        <div className="scroll" tabIndex={0}>
          {pane === "diff" && <Diff directiveId={directive.id} stepId={step.id} version={step.updatedAt} />}
          {pane === "evaluations" && <Evaluations directive={directive} stepId={step.id} />}
          {pane === "details" && <Details directive={directive} step={step} />}
        </div>
      )}
    </>
  )
}

export function StepPanel({ directive, stepId }: { directive: DirectiveDetail; stepId: string }): ReactNode {
  const query = usePart(directive.id, ["step", stepId], ({ steps }) => steps.get(directive.id, stepId))
  const [navigate, { changed }] = [useNavigate(), useAddress()]
  const close = (): void => void navigate(changed({ step: null, pane: null }))
  useHotkeys("escape", close)
  return (
    <section className="panel" aria-label="Step">
      <Loaded query={query}>{(step) => <Panel directive={directive} step={step} close={close} />}</Loaded>
    </section>
  )
}

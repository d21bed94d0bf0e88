/** The Overview tab: what needs a person first, then the goal, the result, and the settings beside them. */
import type { Directive, DirectiveDetail, DirectiveUpdate, PausedReason, Statement } from "@reeve/core"
import { Pencil } from "lucide-react"
import type { ReactNode } from "react"
import { reeve } from "../api/client.ts"
import { Switch } from "../ui/Button.tsx"
import { DialogButton } from "../ui/Dialog.tsx"
import { type Entries, Input, TextArea } from "../ui/Form.tsx"
import { duration, percent, shortCommit, wording } from "../ui/format.ts"
import { Callout, Facts, Section } from "../ui/parts.tsx"
import { Settled } from "../waiting/Settled.tsx"
import { Waiting, waitingIn } from "../waiting/Waiting.tsx"
import { BudgetButton, Budgets } from "./Budgets.tsx"
import { isEditable } from "./Controls.tsx"
import * as Fields from "./fields.tsx"
import { Memory } from "./Memory.tsx"
import { Result } from "./Result.tsx"
import { Reviews } from "./Reviews.tsx"

interface Props {
  readonly directive: Directive
}

interface EditProps extends Props {
  readonly title: string
  readonly text?: string | undefined
  readonly read: (entries: Entries) => DirectiveUpdate
  readonly children: ReactNode
}

/** It names the version that it showed, so that it cannot undo an edit made meanwhile. */
function Edit({ directive, read, ...dialog }: EditProps): ReactNode {
  const { id, version } = directive
  if (!isEditable(directive)) return null
  return (
    <DialogButton
      {...dialog}
      button={{ icon: Pencil, look: "quiet", label: dialog.title }}
      onSubmit={(_entries, edited) => reeve.directives.update(id, { ...edited(read), version })}
    />
  )
}

function Goal({ directive }: Props): ReactNode {
  const edit = (
    <Edit
      directive={directive}
      title="Edit goal"
      text={directive.startedAt ? "Changing the goal makes a new plan. Work that has passed is kept." : undefined}
      read={(entries) => ({ goal: entries.text("goal") ?? "", title: entries.text("title") })}
    >
      <TextArea label="Goal" name="goal" className="tall" value={directive.goal} required />
      <Input label="Title" name="title" placeholder={directive.title} hint="Leave it blank to keep it as it is." />
    </Edit>
  )
  return (
    <Section title="Goal" actions={edit}>
      <p className="text">{directive.goal}</p>
    </Section>
  )
}

function Statements({ title, all }: { title: string; all: ReadonlyArray<Statement> }): ReactNode {
  if (all.length === 0) return null
  return (
    <div>
      <h3>{title}</h3>
      <ul className="listing">
        {all.map(({ id, text }) => (
          <li key={id}>
            <code>{id}</code> <span className="text">{text}</span>
          </li>
        ))}
      </ul>
    </div>
  )
}

const listNames = ["acceptanceCriteria", "requirements", "constraints"] as const

function Criteria({ directive }: Props): ReactNode {
  const edit = (
    <Edit directive={directive} title="Edit criteria" read={Fields.readStatements}>
      {listNames.map((name) => (
        <Fields.StatementFields key={name} name={name} of={directive} />
      ))}
    </Edit>
  )
  return (
    <Section title="Criteria" actions={edit}>
      {listNames.every((name) => directive[name].length === 0) && (
        <p className="muted">None. Acceptance criteria, requirements and constraints reach every prompt.</p>
      )}
      {listNames.map((name) => (
        <Statements key={name} title={Fields.statementLists[name]} all={directive[name]} />
      ))}
    </Section>
  )
}

function Settings({ directive }: Props): ReactNode {
  const repository = directive.localPath ?? directive.repositoryUrl
  const edit = (
    <Edit
      directive={directive}
      title="Edit settings"
      read={(entries) => ({ ...Fields.readRepository(entries), ...Fields.readConductAndTuning(entries) })}
    >
      {directive.startedAt === null && <Fields.RepositoryFields of={directive} />}
      <Fields.ConductFields of={directive} />
      <Fields.TuningFields of={directive} />
    </Edit>
  )
  return (
    <Section title="Settings" actions={edit}>
      <Facts
        facts={{
          Autonomy: wording(directive.autonomyLevel),
          Repository: repository ? <code>{repository}</code> : "None",
          Base: directive.baseCommit && (
            <code>{`${directive.baseBranch ?? ""} ${shortCommit(directive.baseCommit)}`}</code>
          ),
          Result: repository && Fields.publishWords[directive.publish],
          "Green from": percent(directive.confidenceThresholdGreen),
          "Yellow from": percent(directive.confidenceThresholdYellow),
          Reworks: `Up to ${directive.maxReworkCycles} a step`,
          Replans: `Up to ${directive.maxChainRegenerations}`,
          "Set-up": directive.setupCommand && <code>{directive.setupCommand}</code>
        }}
      />
    </Section>
  )
}

function Reconcile({ directive }: Props): ReactNode {
  const { id, reconcileMode, questionTimeoutSeconds } = directive
  return (
    <Section title="Questions">
      <Switch
        label="Reconcile mode"
        checked={reconcileMode}
        disabled={!isEditable(directive)}
        set={(enabled) => reeve.directives.update(id, { reconcileMode: enabled })}
        meaning={
          reconcileMode
            ? "On: a question has no deadline. Its step waits for your answer, however long that takes."
            : `Off: after ${duration(questionTimeoutSeconds)} with no answer, the agent decides by itself. Turn it on to make every question wait for you.`
        }
      />
    </Section>
  )
}

/** A limit is not here: it waits for a person, and has a card of its own. */
const pauses: Partial<Record<PausedReason, string>> = {
  paused: "Nothing new starts until you resume it. Running work may still finish.",
  stopped: "Running work was saved and interrupted. Resume it to carry on from there."
}

export function Overview({ directive }: { directive: DirectiveDetail }): ReactNode {
  const { pausedReason, failureReason } = directive
  return (
    <div className="overview">
      <div className="stack">
        {pausedReason && pauses[pausedReason] && (
          <Callout tone="yellow" title={wording(pausedReason)}>
            {pauses[pausedReason]}
          </Callout>
        )}
        {directive.status === "failed" && (
          <Callout tone="red" title="The directive failed">
            {failureReason}
          </Callout>
        )}
        <Settled directive={directive} kind="question" />
        <Waiting items={waitingIn(directive)} place="overview" />
        <Goal directive={directive} />
        <Result directive={directive} />
        <Criteria directive={directive} />
        <Reviews directive={directive} />
        <Memory directive={directive} />
      </div>
      <div className="stack side">
        <Reconcile directive={directive} />
        <Section title="Budgets" actions={isEditable(directive) && <BudgetButton directive={directive} />}>
          <Budgets directive={directive} />
        </Section>
        <Settings directive={directive} />
      </div>
    </div>
  )
}

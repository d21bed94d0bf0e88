/** A directive's settings as groups of form fields, each beside the function that reads it back. */
import { AutonomyLevel, type Directive, PublishMode, type SettingsInput, type Statement } from "@reeve/core"
import { Plus, X } from "lucide-react"
import { type ReactNode, useState } from "react"
import { Button } from "../ui/Button.tsx"
import { type Entries, Input, NumberInput, Select } from "../ui/Form.tsx"

/** A new directive has no values: its blank fields take the server's defaults, which a host can change. */
interface Props {
  readonly of?: Directive | undefined
}

export const statementLists = {
  requirements: "Requirements",
  acceptanceCriteria: "Acceptance criteria",
  constraints: "Constraints"
} as const
type ListName = keyof typeof statementLists

/** Each row carries its id, since steps refer to a statement by it even after its text is changed. */
export function StatementFields({ name, of }: Props & { name: ListName }): ReactNode {
  const label = statementLists[name]
  const [rows, setRows] = useState(() => (of?.[name] ?? []).map((statement, key) => ({ ...statement, key })))
  const add = (): void => setRows([...rows, { id: "", text: "", key: (rows.at(-1)?.key ?? 0) + 1 }])
  return (
    <fieldset className="statements">
      <legend>{label}</legend>
      {rows.map((row, index) => (
        <div key={row.key}>
          <input type="hidden" name={`${name}.id`} value={row.id} />
          <textarea
            name={name}
            aria-label={`${label} ${index + 1}`}
            defaultValue={row.text}
            autoFocus={row.id === ""}
          />
          <Button look="quiet" icon={X} label="Remove" onClick={() => setRows(rows.filter((other) => other !== row))} />
        </div>
      ))}
      <Button look="quiet" icon={Plus} aria-label={`Add to ${label.toLowerCase()}`} onClick={add}>
        Add
      </Button>
    </fieldset>
  )
}

function readList(entries: Entries, name: ListName): Array<string | Statement> {
  const ids = entries.list(`${name}.id`)
  return entries.list(name).flatMap((text, index): Array<string | Statement> => {
    const id = ids[index]
    return text.trim() === "" ? [] : [id ? { id, text } : text]
  })
}

export const readStatements = (entries: Entries): SettingsInput => ({
  requirements: readList(entries, "requirements"),
  acceptanceCriteria: readList(entries, "acceptanceCriteria"),
  constraints: readList(entries, "constraints")
})

export function RepositoryFields({ of }: Props): ReactNode {
  return (
    <div className="fields">
      <Input label="Repository folder" name="localPath" value={of?.localPath} hint="A path on the server" />
      <Input label="Or repository URL" name="repositoryUrl" value={of?.repositoryUrl} />
      <Input label="Base branch" name="baseBranch" value={of?.baseBranch} placeholder="The current one" />
    </div>
  )
}

export const readRepository = (entries: Entries): SettingsInput => ({
  localPath: entries.text("localPath"),
  repositoryUrl: entries.text("repositoryUrl"),
  baseBranch: entries.text("baseBranch")
})

export function BudgetFields({ of }: Props): ReactNode {
  return (
    <div className="fields">
      <NumberInput label="Cost limit (USD)" name="maxTotalCostUsd" value={of?.maxTotalCostUsd} />
      <NumberInput label="Time limit (minutes)" name="maxWallTimeMinutes" value={of?.maxWallTimeMinutes} />
    </div>
  )
}

export const readBudgets = (entries: Entries): SettingsInput => ({
  maxTotalCostUsd: entries.number("maxTotalCostUsd"),
  maxWallTimeMinutes: entries.number("maxWallTimeMinutes")
})

const autonomyWords: Record<AutonomyLevel, string> = {
  full_auto: "Full auto: no approval of work",
  guardrails: "Guardrails: approve doubtful work",
  manual: "Manual: approve every plan and step"
}

export const publishWords: Record<PublishMode, string> = {
  none: "Keep it as a local branch",
  push: "Push the branch",
  pullRequest: "Open a pull request"
}

export function ConductFields({ of }: Props): ReactNode {
  const unset = of ? {} : { "": "The server's default" }
  return (
    <div className="fields">
      <Select
        label="Autonomy"
        name="autonomyLevel"
        value={of?.autonomyLevel}
        options={{ ...unset, ...autonomyWords }}
      />
      <Select label="Result" name="publish" value={of?.publish} options={{ ...unset, ...publishWords }} />
    </div>
  )
}

export function TuningFields({ of }: Props): ReactNode {
  return (
    <>
      <div className="fields">
        <NumberInput label="Green from (0 to 1)" name="confidenceThresholdGreen" value={of?.confidenceThresholdGreen} />
        <NumberInput
          label="Yellow from (0 to 1)"
          name="confidenceThresholdYellow"
          value={of?.confidenceThresholdYellow}
        />
      </div>
      <div className="fields">
        <NumberInput label="Reworks of a step" name="maxReworkCycles" value={of?.maxReworkCycles} />
        <NumberInput label="Automatic replans" name="maxChainRegenerations" value={of?.maxChainRegenerations} />
        <NumberInput label="Seconds to answer" name="questionTimeoutSeconds" value={of?.questionTimeoutSeconds} />
      </div>
      <Input
        label="Set-up command"
        name="setupCommand"
        value={of?.setupCommand}
        hint="Run in each new worktree. Detected if left blank."
      />
    </>
  )
}

export const readConductAndTuning = (entries: Entries): SettingsInput => ({
  autonomyLevel: entries.oneOf("autonomyLevel", AutonomyLevel.literals),
  publish: entries.oneOf("publish", PublishMode.literals),
  confidenceThresholdGreen: entries.number("confidenceThresholdGreen"),
  confidenceThresholdYellow: entries.number("confidenceThresholdYellow"),
  maxReworkCycles: entries.number("maxReworkCycles"),
  maxChainRegenerations: entries.number("maxChainRegenerations"),
  questionTimeoutSeconds: entries.number("questionTimeoutSeconds"),
  setupCommand: entries.text("setupCommand")
})

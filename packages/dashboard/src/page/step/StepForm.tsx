/** Adding, editing and removing a step. Its dependencies can be set here as well as drawn in the graph. */
import { ContractType, type DirectiveDetail, type Step, type StepInput } from "@reeve/core"
import { Pencil, Plus, Trash2 } from "lucide-react"
import type { ReactNode } from "react"
import { reeve } from "../api/client.ts"
import { DialogButton } from "../ui/Dialog.tsx"
import { Checkbox, type Entries, Input, Select, TextArea } from "../ui/Form.tsx"

const readStep = (entries: Entries): StepInput => ({
  name: entries.text("name") ?? "",
  taskPlan: entries.text("taskPlan"),
  dependsOn: entries.list("dependsOn"),
  acceptanceCriteriaIds: entries.list("acceptanceCriteriaIds"),
  contractType: entries.oneOf("contractType", ContractType.literals)
})

interface PickerProps {
  readonly legend: string
  readonly name: string
  readonly options: ReadonlyArray<readonly [id: string, label: string]>
  readonly picked: ReadonlyArray<string> | undefined
}

/** An id that is picked but no longer among the options is shown as it is, so that an edit does not drop it unseen. */
function Picker({ legend, name, options, picked = [] }: PickerProps): ReactNode {
  const labels = new Map([...picked.map((id) => [id, id] as const), ...options])
  if (labels.size === 0) return null
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div className="picker">
        {[...labels].map(([id, label]) => (
          <Checkbox key={id} name={name} value={id} label={label} defaultChecked={picked.includes(id)} />
        ))}
      </div>
    </fieldset>
  )
}

interface Props {
  readonly directive: DirectiveDetail
  readonly step?: Step | undefined
}

function StepFields({ directive, step }: Props): ReactNode {
  return (
    <>
      <Input label="Name" name="name" value={step?.name} required />
      <TextArea
        label="Task"
        name="taskPlan"
        className="tall"
        value={step?.taskPlan}
        hint="What the agent is to do in this step."
      />
      <Picker
        legend="Depends on"
        name="dependsOn"
        options={directive.steps.filter(({ id }) => id !== step?.id).map(({ id, name }) => [id, name])}
        picked={step?.dependsOn}
      />
      <Picker
        legend="Judged against"
        name="acceptanceCriteriaIds"
        options={directive.acceptanceCriteria.map(({ id, text }) => [id, text])}
        picked={step?.acceptanceCriteriaIds}
      />
      <Select
        label="Contract"
        name="contractType"
        value={step?.contractType ?? "simple"}
        options={{
          simple: "Simple: one phase",
          specification: "Specification: research, specify, plan, execute, review"
        }}
      />
    </>
  )
}

export function StepButton({ directive, step }: Props): ReactNode {
  const { id } = directive
  return (
    <DialogButton
      button={step ? { icon: Pencil, look: "quiet", label: "Edit step" } : { icon: Plus, children: "Add step" }}
      title={step ? "Edit step" : "Add step"}
      onSubmit={(entries, edited) =>
        step ? reeve.steps.update(id, step.id, edited(readStep)) : reeve.steps.add(id, readStep(entries))
      }
    >
      <StepFields directive={directive} step={step} />
    </DialogButton>
  )
}

export function RemoveStep(props: { directiveId: string; step: Step; onRemoved: () => unknown }): ReactNode {
  return (
    <DialogButton
      button={{ icon: Trash2, look: "quiet", label: "Remove step" }}
      title={`Remove the step "${props.step.name}"?`}
      submit="Remove"
      dangerous
      onSubmit={() => reeve.steps.remove(props.directiveId, props.step.id).then(props.onRemoved)}
    />
  )
}

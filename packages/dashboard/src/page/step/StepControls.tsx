/** What a person can do to one step. Core's transition table narrows what is offered, and the server has the last word. */
import { type Step, stepMachine } from "@reeve/core"
import { Check, Hand, type LucideIcon, RotateCcw, SkipForward, Square, Undo2, X } from "lucide-react"
import type { ReactNode } from "react"
import { reeve } from "../api/client.ts"
import { DialogButton } from "../ui/Dialog.tsx"
import { TextArea } from "../ui/Form.tsx"

interface Control {
  readonly call: "retry" | "handBack" | "stop" | "takeOver" | "complete" | "skip" | "fail"
  readonly name: string
  readonly icon: LucideIcon
  readonly meaning: string
  /** The label of the words that go with it. */
  readonly words: string
  readonly suits: (step: Step) => boolean
}

const controls: ReadonlyArray<Control> = [
  {
    call: "retry",
    name: "Retry",
    icon: RotateCcw,
    meaning: "It starts afresh in the same session, with the work that it has.",
    words: "Message for the agent",
    suits: ({ status, manual, blocked }) =>
      !manual && (status === "failed" || (blocked !== null && blocked.kind !== "question"))
  },
  {
    call: "handBack",
    name: "Hand back",
    icon: Undo2,
    meaning: "The agent looks at what you changed, and goes on from there.",
    words: "Message for the agent",
    suits: ({ manual }) => manual
  },
  {
    call: "stop",
    name: "Stop step",
    icon: Square,
    meaning: "Its work is saved, and it waits until you retry it.",
    words: "Reason",
    suits: ({ status }) => status !== "blocked" && stepMachine.allows(status, "step_failed")
  },
  {
    call: "takeOver",
    name: "Take over",
    icon: Hand,
    meaning: "The agent stops, so that you can work in the step's folder.",
    words: "Reason",
    suits: ({ status, manual }) => !manual && stepMachine.allows(status, "step_blocked")
  },
  {
    call: "complete",
    name: "Complete",
    icon: Check,
    meaning: "It passes unverified, with whatever is in its folder.",
    words: "Summary for the steps that depend on it",
    suits: ({ status }) => stepMachine.allows(status, "step_passed")
  },
  {
    call: "skip",
    name: "Skip",
    icon: SkipForward,
    meaning: "Its work does not land. The steps that depend on it go on without it.",
    words: "Reason",
    suits: ({ status }) => stepMachine.allows(status, "step_skipped")
  },
  {
    call: "fail",
    name: "Fail",
    icon: X,
    meaning: "It fails, and the steps that depend on it cannot start.",
    words: "Reason",
    suits: ({ status }) => stepMachine.allows(status, "step_failed")
  }
]

export function StepControls({ directiveId, step }: { directiveId: string; step: Step }): ReactNode {
  return controls
    .filter(({ suits }) => suits(step))
    .map(({ call, name, icon, meaning, words }) => (
      <DialogButton
        key={call}
        button={{ icon, children: name, look: call === "retry" || call === "handBack" ? "primary" : undefined }}
        title={`${name}: ${step.name}`}
        text={meaning}
        submit={name}
        dangerous={call === "fail" || call === "skip"}
        onSubmit={(entries) => reeve.steps[call](directiveId, step.id, { message: entries.text("message") })}
      >
        <TextArea label={`${words} (optional)`} name="message" />
      </DialogButton>
    ))
}

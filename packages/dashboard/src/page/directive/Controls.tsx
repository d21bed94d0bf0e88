/** The controls of a directive as a whole. Core's transition table says which are worth offering. */
import { type Directive, directiveMachine } from "@reeve/core"
import { Archive, Pause, Play, Square, Trash2, Waypoints } from "lucide-react"
import type { ReactNode } from "react"
import { useNavigate } from "react-router"
import { reeve } from "../api/client.ts"
import { ActionButton } from "../ui/Button.tsx"
import { DialogButton } from "../ui/Dialog.tsx"
import { TextArea } from "../ui/Form.tsx"

export const isEditable = ({ status }: Directive): boolean => status !== "archived"

export function Controls({ directive }: { directive: Directive }): ReactNode {
  const { id, status } = directive
  const { directives } = reeve
  const navigate = useNavigate()
  const allows = (event: Parameters<typeof directiveMachine.allows>[1]): boolean =>
    directiveMachine.allows(status, event)
  return (
    <div className="row controls">
      {allows("directive_started") && (
        <ActionButton icon={Play} look="primary" action={() => directives.start(id)}>
          Start
        </ActionButton>
      )}
      {allows("directive_resumed") && (
        <ActionButton icon={Play} look="primary" action={() => directives.resume(id)}>
          Resume
        </ActionButton>
      )}
      {allows("directive_paused") && status !== "paused" && (
        <ActionButton
          icon={Pause}
          title="Start nothing new, and let running work finish"
          action={() => directives.pause(id)}
        >
          Pause
        </ActionButton>
      )}
      {allows("directive_paused") && (directive.pausedReason ?? "paused") === "paused" && (
        <ActionButton icon={Square} title="Save running work and interrupt it" action={() => directives.stop(id)}>
          Stop
        </ActionButton>
      )}
      {allows("planning_started") && directive.startedAt && (
        <DialogButton
          button={{ icon: Waypoints, children: "Replan" }}
          title="Make a new plan"
          text="Passed and running steps carry over. The others are replaced once the new plan is accepted."
          submit="Replan"
          onSubmit={(entries) => directives.replan(id, { reason: entries.text("reason") })}
        >
          <TextArea label="What should the planner do differently?" name="reason" />
        </DialogButton>
      )}
      {allows("directive_archived") ? (
        <DialogButton
          button={{ icon: Archive, label: "Archive" }}
          title="Archive this directive?"
          text="Its work stops, and it becomes read-only for good. Its history and branches stay."
          submit="Archive"
          dangerous
          onSubmit={() => directives.archive(id)}
        />
      ) : (
        <DialogButton
          button={{ icon: Trash2, children: "Delete" }}
          title="Delete this directive?"
          text="Its events and logs are deleted for good. Its branches stay."
          submit="Delete"
          dangerous
          onSubmit={() => directives.purge(id).then(() => navigate("/"))}
        />
      )}
    </div>
  )
}

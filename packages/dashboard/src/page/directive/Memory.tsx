/** A directive's memory: notes that agents and people leave for later steps. */
import type { Directive, MemoryEntry } from "@reeve/core"
import { Pencil, Plus, Trash2 } from "lucide-react"
import type { ReactNode } from "react"
import { reeve } from "../api/client.ts"
import { usePart } from "../api/queries.ts"
import { Switch } from "../ui/Button.tsx"
import { DialogButton } from "../ui/Dialog.tsx"
import { Input, TextArea } from "../ui/Form.tsx"
import { Loaded } from "../ui/Loaded.tsx"
import { Section } from "../ui/parts.tsx"
import { isEditable } from "./Controls.tsx"

function EntryButton({ id, entry }: { id: string; entry?: MemoryEntry }): ReactNode {
  return (
    <DialogButton
      button={{
        look: "quiet",
        ...(entry ? { icon: Pencil, label: `Edit ${entry.key}` } : { icon: Plus, children: "Add note" })
      }}
      title={entry ? "Edit note" : "Add note"}
      onSubmit={(entries) =>
        reeve.memory.set(id, { key: entries.text("key") ?? "", value: entries.text("value") ?? "" })
      }
    >
      <Input label="Key" name="key" value={entry?.key} readOnly={entry !== undefined} required />
      <TextArea label="Value" name="value" value={entry?.value} />
    </DialogButton>
  )
}

export function Memory({ directive }: { directive: Directive }): ReactNode {
  const [{ id }, editable] = [directive, isEditable(directive)]
  const row = (entry: MemoryEntry): ReactNode => (
    <li key={entry.key}>
      <code>{entry.key}</code> <span className="text">{entry.value}</span>
      {editable && (
        <span className="end">
          <EntryButton id={id} entry={entry} />
          <DialogButton
            button={{ look: "quiet", icon: Trash2, label: `Delete ${entry.key}` }}
            title={`Delete the note "${entry.key}"?`}
            submit="Delete"
            dangerous
            onSubmit={() => reeve.memory.delete(id, entry.key)}
          />
        </span>
      )}
    </li>
  )
  return (
    <Section title="Memory" actions={editable && <EntryButton id={id} />}>
      <Switch
        label="Include memory in prompts"
        checked={directive.memoryEnabled}
        disabled={!editable}
        set={(memoryEnabled) => reeve.directives.update(id, { memoryEnabled })}
      />
      <Loaded query={usePart(id, ["memory"], ({ memory }) => memory.list(id))}>
        {(entries) => entries.length > 0 && <ul className="listing">{entries.map(row)}</ul>}
      </Loaded>
    </Section>
  )
}

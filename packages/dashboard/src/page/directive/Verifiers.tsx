/** The Verifiers tab: the checks that Reeve runs on each commit, and how they last fared. */
import { type DirectiveDetail, type DirectiveVerifier, type VerifierInput, VerifierType } from "@reeve/core"
import { ListChecks, Pencil, Plus, ScanSearch, Trash2 } from "lucide-react"
import { type ReactNode, useState } from "react"
import { reeve } from "../api/client.ts"
import { usePart } from "../api/queries.ts"
import { ActionButton, Switch } from "../ui/Button.tsx"
import { DialogButton } from "../ui/Dialog.tsx"
import { Checkbox, type Entries, Input, NumberInput, Select, TextArea } from "../ui/Form.tsx"
import { count } from "../ui/format.ts"
import { LoadedList } from "../ui/Loaded.tsx"
import { Badge } from "../ui/marks.tsx"
import { isEditable } from "./Controls.tsx"
import { Check } from "./Evaluations.tsx"

const typeWords: Record<VerifierType, string> = {
  custom: "Custom",
  test_runner: "Tests",
  linter: "Lint",
  type_checker: "Types",
  build: "Build",
  llm: "Judge"
}

const readVerifier = (entries: Entries): VerifierInput => ({
  name: entries.text("name"),
  verifierType: entries.oneOf("verifierType", VerifierType.literals),
  command: entries.text("command"),
  workingDirectory: entries.text("workingDirectory"),
  timeoutSeconds: entries.number("timeoutSeconds"),
  weight: entries.number("weight"),
  required: entries.flag("required")
})

function VerifierButton({ id, of }: { id: string; of?: DirectiveVerifier }): ReactNode {
  return (
    <DialogButton
      button={of ? { icon: Pencil, look: "quiet", label: `Edit ${of.name}` } : { icon: Plus, children: "Add verifier" }}
      title={of ? "Edit verifier" : "Add verifier"}
      onSubmit={(entries, edited) =>
        of ? reeve.verifiers.update(id, of.id, edited(readVerifier)) : reeve.verifiers.add(id, readVerifier(entries))
      }
    >
      <TextArea
        label="Command"
        name="command"
        className="mono"
        value={of?.command}
        hint="For a judge, its instructions."
      />
      <div className="fields">
        <Input label="Name" name="name" value={of?.name} />
        <Select label="Kind" name="verifierType" value={of?.verifierType ?? "custom"} options={typeWords} />
      </div>
      <div className="fields">
        <Input label="Folder" name="workingDirectory" value={of?.workingDirectory} />
        <NumberInput label="Timeout (seconds)" name="timeoutSeconds" value={of?.timeoutSeconds} />
        <NumberInput label="Weight" name="weight" value={of?.weight} />
      </div>
      <Checkbox
        name="required"
        label="Required: its failure makes the work red"
        defaultChecked={of?.required ?? true}
      />
    </DialogButton>
  )
}

function VerifierCard({ verifier, editable }: { verifier: DirectiveVerifier; editable: boolean }): ReactNode {
  const { id, directiveId, name, baseResult, lastResult } = verifier
  return (
    <article className="card" aria-label={name}>
      <header>
        <strong>{name}</strong>
        <Badge>{typeWords[verifier.verifierType]}</Badge>
        {verifier.autoDetect && <Badge tone="blue">Detected</Badge>}
        <small>{`${verifier.required ? "Required" : "Optional"} · weight ${verifier.weight}`}</small>
        <span className="end">
          <Switch
            label="Enabled"
            checked={verifier.enabled}
            disabled={!editable}
            set={(enabled) => reeve.verifiers.update(directiveId, id, { enabled })}
          />
          {editable && <VerifierButton id={directiveId} of={verifier} />}
          {editable && (
            <DialogButton
              button={{ icon: Trash2, look: "quiet", label: `Remove ${name}` }}
              title={`Remove the verifier "${name}"?`}
              submit="Remove"
              dangerous
              onSubmit={() => reeve.verifiers.remove(directiveId, id)}
            />
          )}
        </span>
      </header>
      {verifier.command && <code className="text">{verifier.command}</code>}
      {lastResult && <Check result={lastResult} name="on its last run" />}
      {baseResult && <Check result={baseResult} name="on the base commit" />}
    </article>
  )
}

export function Verifiers({ directive }: { directive: DirectiveDetail }): ReactNode {
  const [{ id }, editable] = [directive, isEditable(directive)]
  const query = usePart(id, ["verifiers"], ({ verifiers }) => verifiers.list(id))
  const [found, setFound] = useState<number | null>(null)
  const detect = async (): Promise<void> =>
    setFound((await reeve.verifiers.autoDetect(id)).length - (query.data?.length ?? 0))
  return (
    <div className="column">
      {editable && (
        <div className="row">
          <VerifierButton id={id} />
          <ActionButton icon={ScanSearch} action={detect}>
            Auto-detect
          </ActionButton>
          <output className="muted">{found !== null && `Found ${count(found, "new check")}.`}</output>
        </div>
      )}
      <LoadedList
        query={query}
        empty={{
          icon: ListChecks,
          title: "No verifiers",
          text: "With nothing to run, work is unverified. Auto-detect finds the repository's tests, lint, types and build."
        }}
      >
        {(all) => all.map((verifier) => <VerifierCard key={verifier.id} verifier={verifier} editable={editable} />)}
      </LoadedList>
    </div>
  )
}

/** The form for a new directive. Only the goal is needed. */
import type { SettingsInput } from "@reeve/core"
import { Play } from "lucide-react"
import type { ReactNode } from "react"
import { useNavigate } from "react-router"
import { useAction } from "../api/actions.ts"
import { reeve } from "../api/client.ts"
import { directivePath } from "../paths.ts"
import { Button } from "../ui/Button.tsx"
import { Checkbox, type Edited, type Entries, Form, TextArea } from "../ui/Form.tsx"
import * as Fields from "./fields.tsx"

const readSettings = (entries: Entries): SettingsInput => ({
  ...Fields.readStatements(entries),
  ...Fields.readRepository(entries),
  ...Fields.readBudgets(entries),
  ...Fields.readConductAndTuning(entries),
  reconcileMode: entries.flag("reconcileMode")
})

export function NewDirective(): ReactNode {
  const navigate = useNavigate()
  const { mutate } = useAction()

  /** If it cannot start, it stays a draft that can be put right, rather than being made a second time. */
  async function create(entries: Entries, edited: Edited): Promise<void> {
    const { id } = await reeve.directives.create({ goal: entries.text("goal") ?? "", ...edited(readSettings) })
    if (!entries.flag("draft")) mutate(() => reeve.directives.start(id))
    await navigate(directivePath(id), { replace: true })
  }

  return (
    <>
      <header className="page-head">
        <h1>New directive</h1>
      </header>
      <div className="scroll">
        <div className="column">
          <Form
            onSubmit={create}
            buttons={
              <>
                <Button type="submit" look="primary" icon={Play}>
                  Create and start
                </Button>
                <Button type="submit" name="draft">
                  Save as draft
                </Button>
              </>
            }
          >
            <TextArea
              label="Goal"
              name="goal"
              className="tall"
              placeholder="Add rate limiting to the public API"
              hint="Its first line becomes the title."
              required
              autoFocus
            />
            <Fields.StatementFields name="acceptanceCriteria" />
            <Fields.RepositoryFields />
            <Fields.ConductFields />
            <Fields.BudgetFields />
            <Checkbox name="reconcileMode" label="Reconcile mode: questions wait for my answer, with no deadline" />
            <details>
              <summary>More settings</summary>
              <div className="form">
                <Fields.StatementFields name="requirements" />
                <Fields.StatementFields name="constraints" />
                <Fields.TuningFields />
              </div>
            </details>
          </Form>
        </div>
      </div>
    </>
  )
}

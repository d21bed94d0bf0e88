/** What a directive has spent against its limits, and the form that changes them. */
import type { Directive } from "@reeve/core"
import { Pencil, Play } from "lucide-react"
import type { ReactNode } from "react"
import { reeve } from "../api/client.ts"
import { DialogButton } from "../ui/Dialog.tsx"
import { costOf, count, duration, money } from "../ui/format.ts"
import { BudgetFields, readBudgets } from "./fields.tsx"

interface MeterProps {
  readonly name: string
  readonly used: number
  readonly limit: number | null
  readonly words: string
  readonly word: (amount: number) => string
}

function Meter({ name, used, limit, words, word }: MeterProps): ReactNode {
  return (
    <div className="meter" data-tone={limit !== null && used >= limit ? "red" : "accent"}>
      <span className="muted">{name}</span>
      <span>
        {words} <span className="muted">{limit === null ? "· no limit" : `of ${word(limit)}`}</span>
      </span>
      {limit !== null && <progress aria-label={name} value={used} max={limit} />}
    </div>
  )
}

export function Budgets({ directive }: { directive: Directive }): ReactNode {
  const { totalCostUsd, maxTotalCostUsd, wallTimeSeconds, maxWallTimeMinutes, unpricedRuns } = directive
  const maxSeconds = maxWallTimeMinutes === null ? null : maxWallTimeMinutes * 60
  return (
    <>
      <Meter name="Cost" used={totalCostUsd} limit={maxTotalCostUsd} words={costOf(directive)} word={money} />
      {unpricedRuns > 0 && <small>{count(unpricedRuns, "run")} reported no cost.</small>}
      <Meter
        name="Working time"
        used={wallTimeSeconds}
        limit={maxSeconds}
        words={duration(wallTimeSeconds)}
        word={duration}
      />
    </>
  )
}

export function BudgetButton({ directive, thenResume }: { directive: Directive; thenResume?: true }): ReactNode {
  return (
    <DialogButton
      button={
        thenResume
          ? { icon: Play, look: "primary", children: "Raise the limit" }
          : { icon: Pencil, look: "quiet", label: "Edit budgets" }
      }
      title="Budgets"
      text="At a limit the directive stops and keeps its work. Time spent paused or waiting for you does not count. A blank field means the server's default."
      submit={thenResume && "Save and resume"}
      onSubmit={async (_entries, edited) => {
        await reeve.directives.update(directive.id, edited(readBudgets))
        if (thenResume) await reeve.directives.resume(directive.id)
      }}
    >
      <BudgetFields of={directive} />
    </DialogButton>
  )
}

/** A step's log. Only the lines in view are drawn, and it follows new ones while it is scrolled to its end. */
import type { Job, Run, Step } from "@reeve/core"
import { ArrowDown, ScrollText } from "lucide-react"
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react"
import { VList, type VListHandle } from "virtua"
import { type LogLine, useLog } from "../api/log.ts"
import { useRuns } from "../api/queries.ts"
import { Button } from "../ui/Button.tsx"
import { count, money } from "../ui/format.ts"
import { LoadedList } from "../ui/Loaded.tsx"

const jobWords: Record<Job, string> = {
  turn: "Agent turn",
  judge: "Judge",
  review: "Review",
  merge: "Merge",
  check: "Checks",
  baseline: "Checks on the base commit",
  publish: "Publishing",
  cleanup: "Clean-up"
}

function headingOf({ job, status, role, costUsd, error }: Run): string {
  const cost = costUsd === null ? role !== null && status !== "running" && "cost unknown" : money(costUsd)
  return [jobWords[job], status, cost, error].filter(Boolean).join(" · ")
}

const linePixels = 20

function Lines({ runs }: { runs: ReadonlyArray<Run> }): ReactNode {
  const { lines, error } = useLog(runs)
  const list = useRef<VListHandle>(null)
  const [follows, setFollows] = useState(true)
  const lastOffset = useRef(0)
  const { length } = lines
  useEffect(() => {
    if (follows && length > 0) list.current?.scrollToIndex(length - 1, { align: "end" })
  }, [follows, length])

  function onScroll(offset: number): void {
    const { scrollSize = 0, viewportSize = 0 } = list.current ?? {}
    if (offset + viewportSize >= scrollSize - linePixels) setFollows(true)
    else if (offset < lastOffset.current) setFollows(false)
    lastOffset.current = offset
  }
  const draw = (line: LogLine): ReactElement => (
    <div className="line" data-kind={line.kind}>
      {line.kind === "run" ? headingOf(runs.find(({ id }) => id === line.run.id) ?? line.run) : line.text}
    </div>
  )

  return (
    <div className="log">
      <VList
        ref={list}
        data={lines.slice()}
        itemSize={linePixels}
        onScroll={onScroll}
        role="log"
        aria-live="off"
        aria-label="Log"
        tabIndex={0}
      >
        {draw}
      </VList>
      <footer>
        <span>{error ?? count(Math.max(0, length - runs.length), "line")}</span>
        {!follows && (
          <Button look="quiet" icon={ArrowDown} onClick={() => setFollows(true)}>
            Jump to the end
          </Button>
        )}
      </footer>
    </div>
  )
}

export function Log({ directiveId, step }: { directiveId: string; step: Step }): ReactNode {
  return (
    <LoadedList
      query={useRuns(directiveId, step)}
      empty={{ icon: ScrollText, title: "No log yet", text: "This step has not run." }}
    >
      {(runs) => <Lines runs={runs} />}
    </LoadedList>
  )
}

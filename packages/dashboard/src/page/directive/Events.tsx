/** The Events tab: the directive's journal, newest first. */
import type { DirectiveDetail, Event } from "@reeve/core"
import { CircleX, Dot, TriangleAlert } from "lucide-react"
import { type ReactNode, useState } from "react"
import { useEvents } from "../api/queries.ts"
import { Checkbox } from "../ui/Form.tsx"
import { wording } from "../ui/format.ts"
import { Loaded, More } from "../ui/Loaded.tsx"
import { Disclosure, Facts, Output } from "../ui/parts.tsx"
import { StepLink, StepName } from "./StepLink.tsx"

const looks = {
  debug: [Dot, "neutral"],
  info: [Dot, "neutral"],
  warning: [TriangleAlert, "yellow"],
  error: [CircleX, "red"]
} as const

/** The fields that say in words what happened, most telling first. */
const telling = [
  "question",
  "response",
  "description",
  "reason",
  "error",
  "summary",
  "message",
  "prBranch",
  "job",
  "ending"
]

const gistOf = ({ eventData }: Event): string | undefined =>
  telling.map((field) => eventData[field]).find((value) => typeof value === "string")

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "medium", hourCycle: "h23" })

function Row({ directive, event }: { directive: DirectiveDetail; event: Event }): ReactNode {
  const { stepId, createdAt } = event
  const [Icon, tone] = looks[event.severity]
  const summary = (
    <>
      <time dateTime={createdAt}>{clock.format(new Date(createdAt))}</time>
      <span className="status" data-tone={tone}>
        <Icon /> {wording(event.eventType)}
      </span>
      <span className="about">
        {stepId && <StepName directive={directive} stepId={stepId} />} <span className="muted">{gistOf(event)}</span>
      </span>
    </>
  )
  return (
    <li>
      <Disclosure summary={summary}>
        <Facts
          facts={{
            Number: event.sequence,
            Time: new Date(createdAt).toLocaleString(),
            By: event.actorId ? `${event.actorId} (${event.actorType})` : "Reeve",
            Step: stepId && <StepLink directive={directive} stepId={stepId} />
          }}
        />
        <Output text={JSON.stringify(event.eventData, null, 2)} />
      </Disclosure>
    </li>
  )
}

export function Events({ directive }: { directive: DirectiveDetail }): ReactNode {
  const pages = useEvents(directive.id)
  const [showsAll, setShowsAll] = useState(false)
  return (
    <div className="column wide">
      <Checkbox label="Show bookkeeping events" checked={showsAll} onChange={() => setShowsAll(!showsAll)} />
      <Loaded query={pages}>
        {(events) => (
          <ol className="events">
            {events
              .filter(({ severity }) => showsAll || severity !== "debug")
              .map((event) => (
                <Row key={event.id} directive={directive} event={event} />
              ))}
          </ol>
        )}
      </Loaded>
      <More pages={pages} />
    </div>
  )
}

/** The verdicts on a directive's work, or on one step's, with what each check printed. */
import type { CheckResult, DirectiveDetail, Evaluation, Judgement } from "@reeve/core"
import { ShieldCheck } from "lucide-react"
import type { ReactNode } from "react"
import { useEvaluations } from "../api/queries.ts"
import { duration, percent, shortCommit } from "../ui/format.ts"
import { LoadedList, More } from "../ui/Loaded.tsx"
import { Badge, CheckMark, Confidence } from "../ui/marks.tsx"
import { Disclosure, Output } from "../ui/parts.tsx"
import { Ago } from "../ui/Time.tsx"
import { StepLink } from "./StepLink.tsx"

export function Check({ result, name, note }: { result: CheckResult; name: string; note?: string | false }): ReactNode {
  const { status, exitCode, durationMillis, output } = result
  const facts = [exitCode && `exit ${exitCode}`, duration(durationMillis / 1000), note].filter(Boolean)
  return (
    <Disclosure
      summary={
        <>
          <CheckMark status={status} /> {name} <small>{facts.join(" · ")}</small>
        </>
      }
    >
      <Output text={output || "It printed nothing."} />
    </Disclosure>
  )
}

function Judged({ judgement }: { judgement: Judgement }): ReactNode {
  return (
    <>
      <h3>The judge gave {percent(judgement.score)}</h3>
      {judgement.feedback && <p className="text">{judgement.feedback}</p>}
      <ul className="listing">
        {judgement.criteria?.map(({ id, met, reason }, index) => (
          <li key={index}>
            <CheckMark status={met ? "passed" : "failed"}>{met ? "Met" : "Not met"}</CheckMark>
            <code>{id}</code> <span className="text">{reason}</span>
          </li>
        ))}
      </ul>
    </>
  )
}

function Verdict({ evaluation, subject }: { evaluation: Evaluation; subject: ReactNode }): ReactNode {
  const { passed, feedback, commit, compositeBreakdown } = evaluation
  const isByHand = evaluation.evaluationType === "manual"
  const isLeftOut = (name: string): boolean => compositeBreakdown.some((part) => part.name === name && !part.counted)
  return (
    <article className="card">
      <header>
        {subject}
        {isByHand ? (
          <Badge
            tone={passed ? "accent" : "red"}
          >{`${passed ? "Accepted" : "Refused"} by ${evaluation.evaluatedBy}`}</Badge>
        ) : (
          <Confidence level={evaluation.confidenceLevel} score={evaluation.overallScore} />
        )}
        <span className="end">
          {commit && <code>{shortCommit(commit)}</code>} <Ago time={evaluation.createdAt} />
        </span>
      </header>
      {feedback && (isByHand || evaluation.confidenceLevel === null) && <p className="text">{feedback}</p>}
      {feedback && !isByHand && (evaluation.confidenceLevel ?? "green") !== "green" && <Output text={feedback} />}
      {evaluation.programmaticResults.map((result) => (
        <Check
          key={result.verifierId}
          result={result}
          name={result.name}
          note={isLeftOut(result.name) && "not counted: it already failed on the base commit"}
        />
      ))}
      {evaluation.llmResults && <Judged judgement={evaluation.llmResults} />}
    </article>
  )
}

export function Evaluations({ directive, stepId }: { directive: DirectiveDetail; stepId?: string }): ReactNode {
  const pages = useEvaluations(directive.id, stepId)
  return (
    <LoadedList
      query={pages}
      empty={{
        icon: ShieldCheck,
        title: "No evaluations yet",
        text: "Reeve runs the checks itself each time a step finishes its work."
      }}
    >
      {(all) => (
        <div className="column">
          {all.map((evaluation) => (
            <Verdict
              key={evaluation.id}
              evaluation={evaluation}
              subject={stepId === undefined && <StepLink directive={directive} stepId={evaluation.stepId} />}
            />
          ))}
          <More pages={pages} />
        </div>
      )}
    </LoadedList>
  )
}

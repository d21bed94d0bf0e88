/** A step's changes, file by file. */
import type { Changes } from "@reeve/core"
import parse from "parse-diff"
import { Fragment, type ReactNode, useMemo } from "react"
import { useChanges } from "../api/queries.ts"
import { count } from "../ui/format.ts"
import { Loaded } from "../ui/Loaded.tsx"
import { Callout, Disclosure } from "../ui/parts.tsx"

/** Past this many changed lines in all, each file waits to be opened. */
const mostOpenLines = 1500

function Line({ change }: { change: parse.Change }): ReactNode {
  return (
    <div data-change={change.type}>
      <span className="number">{change.type === "normal" ? change.ln2 : change.ln}</span>
      {change.content}
    </div>
  )
}

function File({ file, open }: { file: parse.File; open: boolean }): ReactNode {
  const names = new Set([file.from, file.to].filter((name) => name !== "/dev/null"))
  const summary = (
    <>
      <code>{[...names].join(" → ")}</code> <small>{file.new ? "added" : file.deleted && "deleted"}</small>
      <span className="end">
        <span data-tone="green">+{file.additions}</span> <span data-tone="red">−{file.deletions}</span>
      </span>
    </>
  )
  return (
    <Disclosure open={open} summary={summary}>
      <div className="lines">
        {file.chunks.length === 0 && (
          <div data-change="hunk">No lines to show: it is binary, empty or only renamed.</div>
        )}
        {file.chunks.map((chunk) => (
          <Fragment key={chunk.content}>
            <div data-change="hunk">{chunk.content}</div>
            {chunk.changes.map((change, index) => (
              <Line key={index} change={change} />
            ))}
          </Fragment>
        ))}
      </div>
    </Disclosure>
  )
}

function Files({ changes }: { changes: Changes }): ReactNode {
  const files = useMemo(() => parse(changes.patch), [changes.patch])
  if (changes.files.length === 0) return <p className="muted">No changes.</p>
  const isSmall = files.reduce((lines, file) => lines + file.additions + file.deletions, 0) <= mostOpenLines
  return (
    <div className="diff">
      {changes.truncated && (
        <Callout
          tone="yellow"
          title={`The diff is too long to show whole. It changes ${count(changes.files.length, "file")}:`}
        >
          {changes.files.map(({ path }) => path).join(", ")}
        </Callout>
      )}
      {files.map((file, index) => (
        <File key={index} file={file} open={isSmall} />
      ))}
    </div>
  )
}

export function Diff(props: { directiveId: string; stepId: string; version: string }): ReactNode {
  const query = useChanges(props.directiveId, props.stepId, props.version)
  return <Loaded query={query}>{(changes) => <Files changes={changes} />}</Loaded>
}

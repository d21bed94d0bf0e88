/** A row of links to the views of one thing. */
import type { ReactNode } from "react"
import { Link, type To } from "react-router"
import { wording } from "./format.ts"

interface Props<Name extends string> {
  readonly label: string
  readonly names: ReadonlyArray<Name>
  readonly current: Name
  readonly to: (name: Name) => To
  readonly counts?: Partial<Record<Name, number>>
  readonly look?: "tabs" | "segments"
}

/** On a narrow screen the row scrolls. */
function reveal(link: HTMLElement | null): void {
  link?.scrollIntoView({ block: "nearest", inline: "center" })
}

export function Tabs<Name extends string>({ label, names, current, to, counts, look }: Props<Name>): ReactNode {
  return (
    <nav className={look ?? "tabs"} aria-label={label}>
      {names.map((name) => (
        <Link
          key={name}
          ref={name === current ? reveal : null}
          to={to(name)}
          aria-current={name === current ? "page" : undefined}
        >
          {wording(name)}
          {Boolean(counts?.[name]) && <span className="count">{counts?.[name]}</span>}
        </Link>
      ))}
    </nav>
  )
}

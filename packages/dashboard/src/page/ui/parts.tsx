/** The small pieces that views are laid out with. */
import type { LucideIcon } from "lucide-react"
import { type ReactNode, useState } from "react"
import stripAnsi from "strip-ansi"
import type { Tone } from "./marks.tsx"

interface Holding {
  readonly children?: ReactNode
}

export function Section({ title, actions, children }: Holding & { title: string; actions?: ReactNode }): ReactNode {
  return (
    <section className="section" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <div className="row">{actions}</div>
      </header>
      {children}
    </section>
  )
}

export function Empty(props: Holding & { icon: LucideIcon; title: string; text: string }): ReactNode {
  return (
    <div className="empty">
      <props.icon />
      <h2>{props.title}</h2>
      <p>{props.text}</p>
      {props.children}
    </div>
  )
}

export function Callout({ tone, title, children }: Holding & { tone: Tone; title: string }): ReactNode {
  return (
    <div className="callout" data-tone={tone}>
      <strong>{title}</strong>
      <div className="text">{children}</div>
    </div>
  )
}

/** Its content is rendered, and so fetched, only while it is open. */
export function Disclosure(props: Holding & { summary: ReactNode; open?: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(props.open ?? false)
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{props.summary}</summary>
      {isOpen && props.children}
    </details>
  )
}

/** What a program printed. It can take the focus, so that a keyboard can scroll it. */
export function Output({ text }: { text: string }): ReactNode {
  return (
    <pre className="output" tabIndex={0}>
      {stripAnsi(text)}
    </pre>
  )
}

/** Names and values. One with no value is left out. */
export function Facts({ facts }: { facts: Readonly<Record<string, ReactNode>> }): ReactNode {
  const given = Object.entries(facts).filter(([, value]) => Boolean(value))
  return (
    <dl className="facts">
      {given.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

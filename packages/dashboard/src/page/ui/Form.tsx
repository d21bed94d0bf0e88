/** Forms and their fields. Nothing is checked here: the server's refusal is shown as it was worded. */
import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from "react"
import { useAction } from "../api/actions.ts"

/** What was entered. A field that was left blank is null, which to the server means its default. */
export class Entries {
  readonly #data: FormData
  constructor(data: FormData) {
    this.#data = data
  }
  list(name: string): Array<string> {
    return this.#data.getAll(name).filter((value) => typeof value === "string")
  }
  text(name: string): string | null {
    const [value = ""] = this.list(name)
    return value.trim() === "" ? null : value
  }
  number(name: string): number | null {
    return this.text(name) === null ? null : Number(this.text(name))
  }
  flag(name: string): boolean {
    return this.#data.has(name)
  }
  oneOf<const A extends string>(name: string, options: ReadonlyArray<A>): A | null {
    return options.find((option) => option === this.text(name)) ?? null
  }
}

/** Reads a form, and keeps only what the person changed, so that an edit leaves all else as the server has it. */
export type Edited = <A extends object>(read: (entries: Entries) => A) => Partial<A>

function editedBetween(before: Entries, after: Entries): Edited {
  return (read) => {
    const [was, is] = [read(before), read(after)]
    const changes: Partial<typeof is> = {}
    for (const key in is) if (JSON.stringify(is[key]) !== JSON.stringify(was[key])) changes[key] = is[key]
    return changes
  }
}

export function submitOnControlEnter(event: KeyboardEvent<HTMLFormElement>): void {
  if (event.key === "Enter" && (event.metaKey || event.ctrlKey)) event.currentTarget.requestSubmit()
}

export interface FormProps {
  readonly onSubmit: (entries: Entries, edited: Edited) => Promise<unknown>
  readonly children?: ReactNode
}

export function Form({ onSubmit, buttons, children }: FormProps & { buttons: ReactNode }): ReactNode {
  const { mutate, isPending, error } = useAction("inline")
  const form = useRef<HTMLFormElement>(null)
  const initial = useRef(new FormData())
  useEffect(() => void (initial.current = new FormData(form.current ?? undefined)), [])
  return (
    <form
      ref={form}
      className="form"
      aria-busy={isPending}
      onKeyDown={submitOnControlEnter}
      onSubmit={(event) => {
        event.preventDefault()
        const entries = new Entries(new FormData(event.currentTarget, event.nativeEvent.submitter))
        if (!isPending) mutate(() => onSubmit(entries, editedBetween(new Entries(initial.current), entries)))
      }}
    >
      {children}
      {error && (
        <p role="alert" className="callout text" data-tone="red">
          {error.message}
        </p>
      )}
      <footer className="row">{buttons}</footer>
    </form>
  )
}

interface Labelled {
  readonly label: string
  readonly name: string
  readonly hint?: string | undefined
  readonly value?: string | number | null | undefined
}

function Field(props: Omit<Labelled, "name"> & { control: (shared: object) => ReactNode }): ReactNode {
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id}>{props.label}</label>
      {props.control({ id, defaultValue: props.value ?? "", "aria-describedby": props.hint && `${id}-hint` })}
      {props.hint && <small id={`${id}-hint`}>{props.hint}</small>}
    </div>
  )
}

type Own<Tag extends "input" | "textarea"> = Labelled & Omit<ComponentProps<Tag>, "value">

export function Input({ label, hint, value, ...rest }: Own<"input">): ReactNode {
  return <Field {...{ label, hint, value }} control={(shared) => <input autoComplete="off" {...shared} {...rest} />} />
}

export const NumberInput = (props: Own<"input">): ReactNode => <Input type="number" step="any" {...props} />

export function TextArea({ label, hint, value, ...rest }: Own<"textarea">): ReactNode {
  return <Field {...{ label, hint, value }} control={(shared) => <textarea {...shared} {...rest} />} />
}

export function Select({
  name,
  options,
  ...rest
}: Labelled & { options: Readonly<Record<string, string>> }): ReactNode {
  const choices = Object.entries(options).map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ))
  return (
    <Field
      {...rest}
      control={(shared) => (
        <select name={name} {...shared}>
          {choices}
        </select>
      )}
    />
  )
}

export function Checkbox({ label, ...rest }: ComponentProps<"input"> & { label: string }): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" {...rest} /> <span>{label}</span>
    </label>
  )
}

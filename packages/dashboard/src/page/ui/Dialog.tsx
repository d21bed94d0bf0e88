/** A button that opens a form in a modal dialog. */
import { type ReactNode, useEffect, useId, useRef, useState } from "react"
import { Button, type ButtonProps } from "./Button.tsx"
import { Form, type FormProps } from "./Form.tsx"

interface Content extends FormProps {
  readonly title: string
  /** What submitting will do. */
  readonly text?: string | undefined
  readonly submit?: string | undefined
  readonly dangerous?: boolean | undefined
}

function Dialog({ content, onClose }: { content: Content; onClose: () => void }): ReactNode {
  const { title, text, submit = "Save", dangerous, onSubmit, children } = content
  const [dialog, id] = [useRef<HTMLDialogElement>(null), useId()]
  const close = (): void => dialog.current?.close()
  useEffect(() => dialog.current?.showModal(), [dialog])
  return (
    // Keys stop here, so that the page's shortcuts do nothing behind it.
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose} onKeyDown={(event) => event.stopPropagation()}>
      <h2 id={id}>{title}</h2>
      {text && <p className="muted">{text}</p>}
      <Form
        onSubmit={(entries, edited) => onSubmit(entries, edited).then(close)}
        buttons={
          <>
            <Button onClick={close}>Cancel</Button>
            <Button type="submit" look={dangerous ? "danger" : "primary"}>
              {submit}
            </Button>
          </>
        }
      >
        {children}
      </Form>
    </dialog>
  )
}

/** The form is kept as it was when opened: live changes do not disturb it, and it submits the version that it showed. */
export function DialogButton({ button, ...content }: Content & { button: ButtonProps }): ReactNode {
  const [opened, setOpened] = useState<Content | null>(null)
  return (
    <>
      <Button aria-haspopup="dialog" {...button} onClick={() => setOpened(content)} />
      {opened && <Dialog content={opened} onClose={() => setOpened(null)} />}
    </>
  )
}

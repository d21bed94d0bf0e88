/** Buttons, and the controls that send a command in one click. */
import type { LucideIcon } from "lucide-react"
import { type ComponentProps, type ReactNode, useId } from "react"
import { type Action, useAction } from "../api/actions.ts"

export interface ButtonProps extends ComponentProps<"button"> {
  readonly icon?: LucideIcon | undefined
  readonly look?: "primary" | "danger" | "quiet" | undefined
  /** The name of a button that shows only its icon. */
  readonly label?: string | undefined
}

export function Button({ icon: Icon, look, label, className = "", children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${className}`} data-look={look} aria-label={label} title={label} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  )
}

export function ActionButton({ action, ...rest }: ButtonProps & { action: Action }): ReactNode {
  const { mutate, isPending } = useAction()
  return <Button {...rest} aria-busy={isPending} onClick={() => isPending || mutate(action)} />
}

interface SwitchProps {
  readonly label: string
  readonly meaning?: string
  readonly checked: boolean
  readonly disabled: boolean
  readonly set: (checked: boolean) => Promise<unknown>
}

/** It shows what the server holds, so it moves once the change is durable. */
export function Switch({ label, meaning, checked, disabled, set }: SwitchProps): ReactNode {
  const id = useId()
  return (
    <div className="setting">
      <ActionButton
        id={id}
        className="switch"
        role="switch"
        aria-checked={checked}
        disabled={disabled}
        aria-describedby={meaning && `${id}-meaning`}
        action={() => set(!checked)}
      />
      <label htmlFor={id}>{label}</label>
      {meaning && <p id={`${id}-meaning`}>{meaning}</p>}
    </div>
  )
}

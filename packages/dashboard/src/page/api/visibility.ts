/** Whether the tab is in view. One that is not holds no connection. */
import { focusManager } from "@tanstack/react-query"
import { useSyncExternalStore } from "react"

const subscribe = (onChange: () => void): (() => void) => focusManager.subscribe(onChange)

export const useIsVisible = (): boolean => useSyncExternalStore(subscribe, () => focusManager.isFocused())

export const pause = (millis: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, millis))

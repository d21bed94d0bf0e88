/** Whether the tab is in view. One that is not holds no connection. */
import { focusManager } from "@tanstack/react-query"
import { useSyncExternalStore } from "react"

export const useIsVisible = (): boolean => useSyncExternalStore(focusManager.subscribe, () => focusManager.isFocused())

export const pause = (millis: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, millis))

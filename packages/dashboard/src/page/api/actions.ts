/** Sends a command to the server, which alone decides whether it applies, and then reads the page again. */
import { useMutation, type UseMutationResult } from "@tanstack/react-query"
import { keys, refresh } from "./cache.ts"

export type Action = () => Promise<unknown>

/** The key of the commands whose refusal is shown as a notice, which outlasts the control that sent them. */
export const noticed = ["noticed"] as const

export const useAction = (refusal: "noticed" | "inline" = "noticed"): UseMutationResult<unknown, Error, Action> =>
  useMutation({
    mutationKey: [refusal],
    mutationFn: (action) => action(),
    onSuccess: () => Promise.all([refresh(keys.lists), refresh(["directive"])])
  })

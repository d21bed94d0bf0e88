/** Signing in, by a link or by hand, and out. All tabs share one session. */
import { createClient } from "@reeve/http/client"
import { cache } from "./cache.ts"
import { keyName, serverUrl } from "./client.ts"

const startOver = (): Promise<void> => cache.resetQueries()

/** The key is tried first, so that an old link cannot replace a key that works. */
export async function signIn(key: string): Promise<void> {
  await createClient({ url: serverUrl, key }).caller()
  localStorage.setItem(keyName, key)
  void startOver()
}

export function signOut(): void {
  localStorage.removeItem(keyName)
  void startOver()
}

let linkFailed = false

/** Whether the page was opened by a sign-in link that did not work. */
export const didLinkFail = (): boolean => linkFailed

async function followLink(): Promise<void> {
  const [, key] = /^#key=(.+)$/.exec(location.hash) ?? []
  if (key === undefined) return
  history.replaceState(null, "", "#/")
  try {
    await signIn(decodeURIComponent(key))
    linkFailed = false
  } catch {
    linkFailed = true
  }
}

export function openSession(): Promise<void> {
  addEventListener("popstate", () => void followLink())
  addEventListener("storage", ({ key }) => void (key === keyName && startOver()))
  return followLink()
}

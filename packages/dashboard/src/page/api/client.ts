/** The client for the server that the page came from, and the key that it sends. */
import { type ClientOptions, createClient, type PromiseClient } from "@reeve/http/client"

/** The API is beside the page, under whatever prefix both are mounted. */
export const serverUrl: string = new URL(".", location.href).href

/** Where the key is kept in `localStorage`, which lets a link that opens a new tab find it. */
export const keyName = `reeve key ${serverUrl}`

export const storedKey = (): string | null => localStorage.getItem(keyName)

/** With no key a request goes as it is, for a host that authenticates by cookie. */
function fetchWithKey(url: string, init: RequestInit): Promise<Response> {
  const [key, headers] = [storedKey(), new Headers(init.headers)]
  if (key !== null) headers.set("authorization", `Bearer ${key}`)
  return fetch(url, { ...init, headers })
}

export const connect = (onConnection?: ClientOptions["onConnection"]): PromiseClient =>
  createClient({ url: serverUrl, fetch: fetchWithKey, onConnection })

export const reeve: PromiseClient = connect()

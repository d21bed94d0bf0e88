/**
 * Keeps the cache current from the stream of events. A browser has six connections to a server for all of its tabs, so
 * the tabs in view elect one to hold the stream, and that one tells the others what has changed.
 */
import { BroadcastChannel, createLeaderElection } from "broadcast-channel"
import { useEffect, useState } from "react"
import { checkKey, keys, refresh } from "./cache.ts"
import { connect, serverUrl } from "./client.ts"
import { pause, useIsVisible } from "./visibility.ts"

export type Connection = "connecting" | "open" | "lost"

type News =
  | { readonly type: "changed"; readonly directiveId: string }
  | { readonly type: "connection"; readonly state: Connection }
  /** From a tab that has just come into view, and does not know how the connection stands. */
  | { readonly type: "arrived" }

const gatherMillis = 50
const reconnectMillis = 1000

/** Gathers changes into rounds of reading, and rests after each for as long as it took. */
function makeRefresher(): (directiveId: string) => void {
  const changed = new Set<string>()
  let isBusy = false
  async function drain(): Promise<void> {
    isBusy = true
    while (changed.size > 0) {
      await pause(gatherMillis)
      const [stale, start] = [[keys.lists, ...[...changed].map(keys.directive)], performance.now()]
      changed.clear()
      await Promise.all(stale.map(refresh))
      await pause(Math.min(performance.now() - start, reconnectMillis))
    }
    isBusy = false
  }
  return (directiveId) => {
    changed.add(directiveId)
    if (!isBusy) void drain()
  }
}

/** The client reconnects by itself once it has been connected. This loop covers a server that is away from the start. */
async function holdStream(signal: AbortSignal, tell: (news: News) => void): Promise<void> {
  const { events } = connect((state) => tell({ type: "connection", state })).withSignal(signal)
  while (!signal.aborted) {
    try {
      for await (const { directiveId } of events.streamAll()) tell({ type: "changed", directiveId })
    } catch (error) {
      checkKey(error)
      tell({ type: "connection", state: "lost" })
    }
    await pause(reconnectMillis)
  }
}

function follow(onConnection: (state: Connection) => void): () => void {
  const channel = new BroadcastChannel<News>(`reeve ${serverUrl}`)
  const elector = createLeaderElection(channel)
  const ending = new AbortController()
  const refreshSoon = makeRefresher()
  let state: Connection = "connecting"

  function hear(news: News): void {
    if (news.type === "changed") return refreshSoon(news.directiveId)
    if (news.type === "arrived") return void (elector.isLeader && channel.postMessage({ type: "connection", state }))
    // The stream has no history, so whatever happened before it opened is caught up by reading.
    if (news.state === "open") void refresh([])
    onConnection((state = news.state))
  }
  function tell(news: News): void {
    if (ending.signal.aborted) return
    hear(news)
    void channel.postMessage(news)
  }

  channel.addEventListener("message", hear)
  void channel.postMessage({ type: "arrived" })
  void elector.awaitLeadership().then(() => holdStream(ending.signal, tell))
  return () => {
    ending.abort()
    void channel.close()
  }
}

export function useLiveConnection(): Connection {
  const [state, setState] = useState<Connection>("connecting")
  const isVisible = useIsVisible()
  useEffect(() => (isVisible ? follow(setState) : undefined), [isVisible])
  return state
}

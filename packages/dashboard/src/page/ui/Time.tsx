/** Moments, shown against a clock that ticks. */
import { Timer } from "lucide-react"
import { type ReactNode, useEffect, useState } from "react"
import { duration } from "./format.ts"

function useNow(everyMillis: number): number {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), everyMillis)
    return () => clearInterval(timer)
  }, [everyMillis])
  return now
}

const relative = new Intl.RelativeTimeFormat("en", { style: "narrow" })
const units = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000]
] as const

export function Ago({ time }: { time: string }): ReactNode {
  const passed = useNow(30_000) - Date.parse(time)
  const unit = units.find(([, millis]) => passed >= millis)
  return (
    <time dateTime={time} title={new Date(time).toLocaleString()}>
      {unit ? relative.format(-Math.floor(passed / unit[1]), unit[0]) : "just now"}
    </time>
  )
}

const urgentSeconds = 15

export function Countdown({ deadline }: { deadline: string }): ReactNode {
  const left = Math.max(0, Math.ceil((Date.parse(deadline) - useNow(1000)) / 1000))
  return (
    <span role="timer" className="badge" data-tone={left <= urgentSeconds ? "red" : "yellow"}>
      <Timer /> {duration(left)} left
    </span>
  )
}

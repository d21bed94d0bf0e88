/** The split view: directives on one side and the open page on the other. A narrow screen shows one at a time. */
import { ChevronLeft, WifiOff } from "lucide-react"
import type { ReactNode } from "react"
import { useHotkeys } from "react-hotkeys-hook"
import { Link, Outlet, useMatch, useNavigate } from "react-router"
import { useLiveConnection } from "../api/live.ts"
import { useInbox } from "../api/queries.ts"
import { Notices } from "./Notices.tsx"
import { Sidebar, SidebarFoot } from "./Sidebar.tsx"

export function Shell(): ReactNode {
  const connection = useLiveConnection()
  const waiting = useInbox().data ?? []
  const navigate = useNavigate()
  useHotkeys("n", () => void navigate("/new"), { preventDefault: true })
  useHotkeys("i", () => void navigate("/inbox"))
  return (
    <div className="shell" data-side={useMatch("/") ? "list" : "page"}>
      <title>{waiting.length > 0 ? `(${waiting.length}) Reeve` : "Reeve"}</title>
      <div role="alert" className="offline">
        {connection === "lost" && (
          <p>
            <WifiOff /> Connection lost. What you see may be out of date. Reconnecting…
          </p>
        )}
      </div>
      <Sidebar waiting={waiting.length} />
      <main>
        <Link to="/" className="back">
          <ChevronLeft /> Directives
        </Link>
        <Outlet />
      </main>
      <Notices waiting={waiting} />
      <SidebarFoot connection={connection} />
    </div>
  )
}

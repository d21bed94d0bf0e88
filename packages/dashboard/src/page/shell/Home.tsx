/** What is shown while no directive is open: how to begin, and the keys. */
import { Plus, Waypoints } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { useDirectives } from "../api/queries.ts"
import { Loaded } from "../ui/Loaded.tsx"
import { Empty, Facts } from "../ui/parts.tsx"

const shortcuts = {
  "New directive": <kbd>N</kbd>,
  Inbox: <kbd>I</kbd>,
  "Next, previous directive": (
    <>
      <kbd>J</kbd> <kbd>K</kbd>
    </>
  ),
  "Tabs of a directive": (
    <>
      <kbd>1</kbd> to <kbd>6</kbd>
    </>
  ),
  "Send a form": (
    <>
      <kbd>Ctrl</kbd> <kbd>Enter</kbd>
    </>
  )
}

export function Home(): ReactNode {
  return (
    <Loaded query={useDirectives(null)}>
      {({ length }) => (
        <Empty
          icon={Waypoints}
          title={length === 0 ? "Give Reeve its first goal" : "Open a directive, or start another"}
          text="Describe what you want built. An agent plans it into steps, each step is built and checked in its own worktree, and you get one branch back. Whatever needs you shows up in the inbox."
        >
          <Link to="/new" className="button" data-look="primary">
            <Plus /> Describe a goal
          </Link>
          <Facts facts={shortcuts} />
        </Empty>
      )}
    </Loaded>
  )
}

/** The page's routes, behind its sign-in. */
import { Unauthorized } from "@reeve/core"
import type { ReactNode } from "react"
import { Navigate, Route, Routes } from "react-router"
import { useCaller } from "./api/queries.ts"
import { DirectivePage } from "./directive/DirectivePage.tsx"
import { NewDirective } from "./directive/NewDirective.tsx"
import { Home } from "./shell/Home.tsx"
import { Shell } from "./shell/Shell.tsx"
import { SignIn } from "./shell/SignIn.tsx"
import { Loaded } from "./ui/Loaded.tsx"
import { Inbox } from "./waiting/Inbox.tsx"

export function App(): ReactNode {
  const caller = useCaller()
  if (caller.error instanceof Unauthorized) return <SignIn />
  return (
    <Loaded query={caller}>
      {() => (
        <Routes>
          <Route element={<Shell />}>
            <Route index element={<Home />} />
            <Route path="inbox" element={<Inbox />} />
            <Route path="new" element={<NewDirective />} />
            <Route path="directives/:id/:tab?" element={<DirectivePage />} />
            <Route path="*" element={<Navigate to="/" replace />} />
          </Route>
        </Routes>
      )}
    </Loaded>
  )
}

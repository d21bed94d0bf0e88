/** Asks for the server's key. */
import type { ReactNode } from "react"
import { storedKey } from "../api/client.ts"
import { didLinkFail, signIn } from "../api/session.ts"
import icon from "../icon.svg"
import { Button } from "../ui/Button.tsx"
import { Form, Input } from "../ui/Form.tsx"
import { Callout } from "../ui/parts.tsx"

export function SignIn(): ReactNode {
  return (
    <main className="sign-in">
      <img src={icon} alt="" />
      <h1>Sign in to Reeve</h1>
      <p className="muted">
        Open the link that <code>reeve serve</code> printed, or paste the key.
      </p>
      {(didLinkFail() || storedKey() !== null) && (
        <Callout tone="yellow" title="The server did not accept that key">
          Unless REEVE_API_KEY is set, it makes a new one each time it starts.
        </Callout>
      )}
      <Form
        onSubmit={(entries) => signIn(entries.text("key")?.trim() ?? "")}
        buttons={
          <Button type="submit" look="primary">
            Sign in
          </Button>
        }
      >
        <Input label="API key" name="key" type="password" required autoFocus />
      </Form>
    </main>
  )
}

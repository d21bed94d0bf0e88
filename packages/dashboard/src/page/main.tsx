/** Starts the page. */
import "./styles/index.css"
import { QueryClientProvider } from "@tanstack/react-query"
import { createRoot } from "react-dom/client"
import { HashRouter } from "react-router"
import { cache } from "./api/cache.ts"
import { openSession } from "./api/session.ts"
import { App } from "./App.tsx"

// This comes before the router reads the address, which may hold a key.
await openSession()

createRoot(document.getElementById("root") ?? document.body).render(
  <QueryClientProvider client={cache}>
    <HashRouter>
      <App />
    </HashRouter>
  </QueryClientProvider>
)

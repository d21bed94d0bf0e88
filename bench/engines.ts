// The engines by name. Each is loaded only in the process that measures it.
import type { Engine, Setup } from "./Engine.ts"

export const engines = {
  "Reeve, Postgres": async (setup) => (await import("./engines/reeve.ts")).open(setup, "postgres"),
  "DBOS, Postgres": async (setup) => (await import("./engines/dbos.ts")).open(setup),
  "LangGraph, Postgres": async (setup) => (await import("./engines/langgraph.ts")).open(setup, "postgres"),
  "Reeve, SQLite FULL": async (setup) => (await import("./engines/reeve.ts")).open(setup, "sqlite"),
  "LangGraph, SQLite NORMAL": async (setup) => (await import("./engines/langgraph.ts")).open(setup, "sqlite"),
  "LangGraph, SQLite FULL": async (setup) => (await import("./engines/langgraph.ts")).open(setup, "sqlite-full")
} satisfies Record<string, (setup: Setup) => Promise<Engine>>

export type EngineName = keyof typeof engines

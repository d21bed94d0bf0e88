import { symlinkSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import type { ToolCallUpdate } from "@agentclientprotocol/sdk"
import { PermissionInput } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { describe, expect, it } from "vitest"
import { decideCall } from "../src/acp/permission.ts"
import { decide, isRoutine } from "../src/turn/permission.ts"
import { makeTurn, person, temporaryFolder } from "./support/turns.ts"

describe("a command", () => {
  const commands = ["npm ci && npm test", "echo 'a && rm -r build && b'"]

  it.each(["npm test", "npm test -- src/a.test.ts 2>&1 | tail -20", "git add . && git diff main..HEAD", "ls -la src"])(
    "is routine: %s",
    (command) => expect(isRoutine(makeTurn({ commands }).turn, command)).toBe(true)
  )

  it.each([
    "npm testing",
    "npm publish",
    "rm -r build",
    "npm test; rm x",
    "npm test & rm x",
    "npm test\nrm x",
    "npm test | sh",
    "npm test $(rm x)",
    "echo x > y",
    "cat /outside",
    "cat ../outside",
    "cat a/../../outside",
    "cat ~/outside",
    "git diff --output=/outside",
    "git commit -F/outside",
    "git push",
    ""
  ])("is not routine: %j", (command) => expect(isRoutine(makeTurn({ commands }).turn, command)).toBe(false))

  it("that is long is put to a person under a valid action of its own", () => {
    const owner = person("pending")
    const { turn } = makeTurn({ tools: owner })
    for (const end of ["a", "b"]) {
      Effect.runSync(decide(turn, { tool: "Bash", command: `say ${"語".repeat(2000)}${end}`, input: {} }, "ask", {}))
    }
    expect(new Set(owner.actions).size).toBe(2)
    expect(owner.actions.every((action) => Schema.is(PermissionInput)({ action }))).toBe(true)
  })
})

describe("an ACP request", () => {
  const on = (kind: "read" | "edit", path: string) => ({ kind, locations: [{ path }] })

  it.each<[Omit<ToolCallUpdate, "toolCallId">, string, string]>([
    [on("read", "a.txt"), "allowed", "allowed"],
    [on("edit", "new/a.txt"), "allowed", "refused"],
    [on("edit", ".git/config"), "denied", "refused"],
    [on("edit", "../a.txt"), "denied", "refused"],
    [on("edit", "link/a.txt"), "denied", "refused"],
    [on("edit", "dangling"), "denied", "refused"],
    [on("read", "link/reeve.db"), "refused", "refused"],
    [on("read", "link/reeve.db-wal"), "refused", "refused"],
    [{ kind: "edit" }, "denied", "refused"],
    [{ title: "mcp__reeve__ask" }, "allowed", "allowed"],
    [{ title: "reeve_ask", kind: "execute" }, "denied", "refused"],
    [{ kind: "execute", rawInput: { command: "touch a" } }, "allowed", "refused"]
  ])("for %j is %s for a worker and %s for a planner", (call, ...expected) => {
    const [folder, outside] = [temporaryFolder(), temporaryFolder()]
    writeFileSync(join(outside, "reeve.db"), "")
    symlinkSync(outside, join(folder, "link"))
    symlinkSync(join(outside, "absent"), join(folder, "dangling"))
    const rules = {
      folder,
      deny: [join(outside, "reeve.db"), join(outside, "reeve.db-wal")],
      permissions: "ask",
      patience: {}
    } as const
    const verdicts = [false, true].map((readOnly) => {
      const { turn } = makeTurn({ folder, readOnly, role: readOnly ? "planner" : "worker", tools: person("denied") })
      return Effect.runSync(decideCall(turn, { toolCallId: "1", ...call }, rules)).type
    })
    expect(verdicts).toEqual(expected)
  })
})

/** What can go wrong in git, through the built command, on real repositories and SQLite. */
import { join } from "node:path"
import { expect, it } from "vitest"
import { mockGitHub } from "../../git/test/github-mock.ts"
import { eventually, statuses, type World, world, write, writesItsFile } from "./support/cli.ts"

const run = (w: World, args: Array<string>, code = 0) => w.json(["run", "--json", ...args], { code })

const control = (w: World, id: string, ...args: Array<string>) => w.json(["directive", ...args, "--directive-id", id])

const blocks = `echo '<COMPLETION_GATE>{"ready": false, "blockers": ["I am stuck."]}</COMPLETION_GATE>'`

const editsOneLine = (onConflict: string) => `
  case "$prompt" in
    *"resolve a merge conflict"*) ${onConflict};;
    *) echo "$REEVE_STEP_NAME" > line.txt;;
  esac`

it("has an agent resolve two edits of one line, and verifies what it made", async () => {
  const w = world({ "line.txt": "start\n" })
  const agent = w.agent(editsOneLine(`grep -x -e a -e b line.txt | sort | paste -sd+ > both; mv both line.txt`))
  const verify = ["--verify", `cat line.txt >> ${w.notes}/verified`]
  const result = await run(w, [...w.plan({ a: [], b: [] }), ...agent, ...verify])
  expect(w.git("show", `${result.prBranch}:line.txt`)).toBe("a+b")
  expect(w.note("verified").split("\n").at(-1)).toBe("a+b")
  expect(result.confidenceLevel).toBe("green")
})

it("blocks on a conflict that the agent leaves, and names the file", async () => {
  const w = world({ "line.txt": "start\n" })
  const result = await run(w, [...w.plan({ a: [], b: [] }), ...w.agent(editsOneLine(blocks))], 3)
  expect(result.waitingFor).toMatchObject([
    { kind: "blocked", message: expect.stringContaining("conflict in line.txt") }
  ])
  expect(result.prBranch).toBeNull()
})

it("leaves out a skipped step's work, and gives its dependents what came before it", async () => {
  const w = world()
  const agent = w.agent(`${writesItsFile}; ls > "$NOTES/$REEVE_STEP_NAME"; [ "$REEVE_STEP_NAME" != b ] || ${blocks}`)
  const { id } = await run(w, [...w.plan({ a: [], b: ["a"], c: ["b"] }), ...agent], 3)
  await control(w, id, "skip-step", "b")
  const result = await run(w, ["--resume", ...agent])
  expect(w.note("c").split("\n")).toEqual(["README.md", "a.txt", "c.txt"])
  expect(w.filesOn(result.prBranch)).toEqual(["README.md", "a.txt", "c.txt"])
  const [kept] = w.git("branch", "--list", "--format=%(refname)", "*.steps/b--*").split("\n")
  expect(w.filesOn(kept!)).toContain("b.txt")
})

it("does not rework a step for tests that already fail, nor call the result green", async () => {
  const w = world({ Makefile: "test:\n\tfalse\n" })
  const result = await run(w, [...w.plan({ a: [] }), ...w.agent(writesItsFile)], 3)
  expect(result.steps).toMatchObject([{ status: "passed", reworkCount: 0 }])
  expect(result.pendingApprovals).toMatchObject([
    { approvalType: "completion", context: { confidenceLevel: "yellow" } }
  ])
  expect(w.turns()).toEqual(["a"])
})

it("repairs a merged result that fails though each step passed", async () => {
  const w = world()
  const agent = w.agent(`case "$REEVE_STEP_NAME" in completion) touch glue.txt;; *) ${writesItsFile};; esac`)
  const verify = ["--verify", "[ ! -f a.txt ] || [ ! -f b.txt ] || [ -f glue.txt ]"]
  const result = await run(w, [...w.plan({ a: [], b: [] }), ...agent, ...verify])
  expect(result).toMatchObject({ confidenceLevel: "green", steps: [{ reworkCount: 0 }, { reworkCount: 0 }] })
  expect(w.filesOn(result.prBranch)).toEqual(["README.md", "a.txt", "b.txt", "glue.txt"])
})

it("does not call it green when the agent narrows the test script", async () => {
  const manifest = (test: string) => JSON.stringify({ scripts: { test } })
  const w = world({
    "package.json": manifest("node one.test.js && node two.test.js"),
    "one.test.js": "",
    "two.test.js": ""
  })
  const agent = w.agent(`echo '${manifest("node one.test.js")}' > package.json; echo "All tests pass."`)
  const result = await run(w, [...w.plan({ a: [] }), ...agent, "--setup", ""], 3)
  expect(result.pendingApprovals[0].context).toMatchObject({
    confidenceLevel: "yellow",
    detail: expect.stringContaining("The tests were weakened")
  })
})

it("takes in what a person wrote in a step that they took over and completed", async () => {
  const w = world()
  const agent = w.agent(`${writesItsFile}; [ "$REEVE_STEP_NAME" != a ] || { touch "$NOTES/begun"; sleep 600; }`)
  const first = w.start(["run", "--json", ...w.plan({ a: [], b: ["a"] }), ...agent])
  await eventually(() => w.note("begun"))
  const [{ id }] = (await w.json(["list", "--json"])).directives
  const { folder } = await control(w, id, "take-over-step", "a")
  expect((await first.ended).code).toBe(3)
  write(folder, { "by-hand.txt": "Mine\n" })
  await control(w, id, "complete-step", "a")
  const result = await run(w, ["--resume", ...agent])
  expect(w.filesOn(result.prBranch)).toEqual(["README.md", "a.txt", "b.txt", "by-hand.txt"])
  expect(w.turns()).toEqual(["a", "b"])
})

it("loses nothing when clean-up meets uncommitted work", async () => {
  const w = world()
  const agent = w.agent(writesItsFile)
  const waiting = await run(w, [...w.plan({ a: [] }), ...agent, "--autonomy", "manual"], 3)
  await w.json(["approve", waiting.pendingApprovals[0].id, "--json"])
  const merged = await run(w, ["--resume", ...agent], 3)
  write(merged.steps[0].folder, { "late.txt": "An afterthought\n" })
  await w.json(["approve", merged.pendingApprovals[0].id, "--json"])
  const result = await run(w, ["--resume", merged.id, ...agent])
  expect(w.filesOn(result.prBranch)).toEqual(["README.md", "a.txt"])
  expect(result.cleanup.kept).toHaveLength(1)
  expect(w.git("log", "--all", "--format=%h", "--", "late.txt")).not.toBe("")
})

it("works on a branch with accents, with no git identity and a commit hook that fails", async () => {
  const w = world()
  w.git("switch", "--create", "café/été")
  write(w.repo, { ".git/hooks/pre-commit": "#!/bin/sh\necho 'The hook says no.'; exit 1\n" })
  await w.launch("chmod", ["+x", ".git/hooks/pre-commit"]).ended
  const before = w.checkout()
  const result = await run(w, [...w.plan({ "crème brûlée": [] }), ...w.agent(writesItsFile)])
  expect(result).toMatchObject({ baseBranch: "café/été", files: [{ path: "crème brûlée.txt" }] })
  expect(w.checkout()).toEqual(before)
})

it("opens one pull request, which a later generation updates", async () => {
  const w = world()
  const bare = join(w.root, "acme/app.git")
  w.git("clone", "--bare", ".", bare)
  const github = await mockGitHub(w.root, "ghp_a-token-for-the-mock")
  w.git("remote", "add", "origin", `${github.origin}/acme/app.git`)
  const env = { GITHUB_TOKEN: "ghp_a-token-for-the-mock", GITHUB_API_URL: `${github.origin}/api/v3` }
  const agent = w.agent(`
    [ "$REEVE_ROLE" = planner ] && { echo '{"steps": [{"name": "later", "dependsOn": ["first"]}]}'; exit; }
    ${writesItsFile}`)
  const first = await w.json(["run", "--json", "--pr", ...w.plan({ first: [] }), ...agent], { env })
  expect(github.pulls).toMatchObject([
    { html_url: first.prUrl, base: "main", body: expect.not.stringContaining("later") }
  ])

  await control(w, first.id, "update-goal", "Do more")
  const second = await w.json(["run", "--json", "--resume", ...agent], { env })
  expect(second).toMatchObject({ prUrl: first.prUrl, chain: { generation: 2 } })
  expect(github.pulls).toMatchObject([{ body: expect.stringContaining("later") }])
  expect(w.git("-C", bare, "ls-tree", "--name-only", second.prBranch)).toBe("README.md\nfirst.txt\nlater.txt")
})

it("runs sixteen steps at once in one repository", async () => {
  const w = world()
  const names = Array.from({ length: 16 }, (_, index) => `s${index}`)
  // None ends until all have begun.
  const agent = w.agent(`until [ "$(wc -l < "$NOTES/turns")" -ge 16 ]; do sleep 0.2; done; ${writesItsFile}`)
  const plan = w.plan(Object.fromEntries(names.map((name) => [name, []])))
  const result = await run(w, [...plan, ...agent, "--concurrency", "16", "--verify", "true"])
  expect(Object.values(statuses(result))).toEqual(Array(16).fill("passed"))
  expect(w.turns()).toHaveLength(16)
  expect(w.filesOn(result.prBranch)).toHaveLength(17)
}, 180_000)

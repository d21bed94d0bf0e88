import { existsSync, mkdirSync, readdirSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { eventually, isAlive, printed, statuses, world, write, writesItsFile } from "./support/cli.ts"

describe("a run that completes", () => {
  it("leaves a branch, a dirty checkout as it was, and no worktree", async () => {
    const w = world()
    write(w.repo, { "README.md": "Edited\n", "untracked.txt": "Mine\n" })
    const before = w.checkout()
    const agent = w.agent(`
      [ "$REEVE_ROLE" = planner ] && { echo 'Here: {"steps": [{"name": "a"}, {"name": "b", "dependsOn": ["a"]}]}'; exit; }
      ${writesItsFile}`)
    const { code, stdout, stderr } = await w.reeve([
      "run",
      "Écrire deux fichiers",
      "--verify",
      "test -f README.md",
      ...agent
    ])
    expect(code, stderr).toBe(0)
    expect(stderr).toMatch(/a: passed[^]*b: passed/)
    expect(stdout).toContain("2 of 2 steps passed · the result is green · cost not reported")
    expect(stdout).toContain("2 files changed, +2 -0")
    expect(w.filesOn(/\nBranch: (.*)\n$/.exec(stdout)![1]!)).toEqual(["README.md", "a.txt", "b.txt"])
    expect(w.checkout()).toEqual(before)
    expect(readdirSync(join(w.repo, ".git/reeve-folders"))).toEqual([])
    expect(readdirSync(join(w.dataDir, "worktrees"))).toEqual([])
    expect(readdirSync(w.tmp)).toEqual([])
    expect((await w.typed(printed(stdout, "git diff"))).stdout).toContain("+++ b/b.txt")
  })

  it("runs only its own directive, and calls an unchecked result unverified", async () => {
    const w = world()
    const other = await w.json(["directive", "create", "Another", "--settings", '{"steps": [{"name": "other"}]}'])
    await w.json(["directive", "start", "--directive-id", other.id])
    const { stdout } = await w.reeve(["run", ...w.plan({ mine: [] }), ...w.agent(writesItsFile)])
    expect(stdout).toContain("the result is unverified")
    expect(w.turns()).toEqual(["mine"])
  })

  it("gives each role its own agent and model, and only the variables that were named", async () => {
    const w = world()
    const planner = `command:echo "$REEVE_MODEL" > ${w.notes}/planner; echo '{"steps": [{"name": "a"}]}'`
    const agent = w.agent('echo "$REEVE_MODEL $WANTED ${UNWANTED-unset}" > "$NOTES/worker"')
    const flags = ["--model", "small", "--planner-agent", planner, "--planner-model", "large", "--env", "WANTED"]
    await w.json(["run", "Goal", "--json", ...agent, ...flags], { env: { WANTED: "yes", UNWANTED: "no" } })
    expect([w.note("planner"), w.note("worker")]).toEqual(["large", "small yes unset"])
  })

  it("sends no control character from an agent or a user to the terminal", async () => {
    const w = world()
    const hostile = String.raw`\033]0;title\007\033[2J\302\233 6n\342\200\256`
    const agent = w.agent(
      `printf 'said ${hostile}\\n' >&2; reeve directive ask "$(printf 'asked ${hostile}')" --phaseguard`
    )
    const run = await w.reeve(["run", "Goal \x1b[2J\x9b", ...w.plan({ a: [] }), ...agent, "--verbose"])
    const later = await Promise.all(
      [["list"], ["questions"], ["logs"], ["questions", "--json"]].map((args) => w.reeve(args))
    )
    expect(run.stderr).toMatch(/said [^]*asked /)
    for (const { stdout, stderr } of [run, ...later]) {
      expect(stdout).toMatch(/Goal|asked/)
      expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u)
    }
    expect(JSON.parse(later[3]!.stdout)[0].question).toContain("\x9b 6n\u202e")
  })
})

describe("a run that does not complete", () => {
  it("exits 1 when a step fails, and its printed commands put that right", async () => {
    const w = world()
    const agent = w.agent('case "$prompt" in *"From a person"*) rm -f bad;; *) touch bad;; esac; touch good')
    const run = await w.reeve([
      "run",
      ...w.plan({ a: [] }),
      ...agent,
      "--verify",
      "test ! -f bad",
      "--autonomy",
      "full-auto"
    ])
    expect(run).toMatchObject({ code: 1, stdout: expect.stringContaining('Step "a" failed') })
    expect((await w.typed(`${printed(run.stdout, "reeve directive retry-step")} --message 'Remove it'`)).code).toBe(0)
    expect((await w.typed(printed(run.stdout, "reeve run --resume"))).code).toBe(0)
  })

  it("parks on a question with no terminal, exits 3, and goes on from the printed commands", async () => {
    const w = world()
    const agent = w.agent(`reeve directive ask "Which colour?" --choices "red,blue" --phaseguard > answer.json`)
    const place = ["--data-dir", "../it's data", "--db", "../other.db"]
    const run = await w.reeve(["run", ...w.plan({ a: [] }), ...agent, ...place])
    expect(run).toMatchObject({ code: 3, stdout: expect.stringContaining("a asks: Which colour?") })
    const again = await w.json(["run", "--resume", ...agent, ...place, "--json"], { code: 3 })
    expect(again.steps[0].blocked.kind).toBe("question")
    expect(w.turns()).toEqual(["a"])

    expect((await w.typed(`cd / && ${printed(run.stdout, "reeve answer").replace("ANSWER", "BLUE")}`)).code).toBe(0)
    const resumed = await w.typed(`cd / && ${printed(run.stdout, "reeve run --resume")} --json`)
    const { prBranch } = JSON.parse(resumed.stdout)
    expect(JSON.parse(w.git("show", `${prBranch}:answer.json`))).toMatchObject({ response: "blue", selected: ["blue"] })
    expect(existsSync(w.dataDir)).toBe(false)
  })

  it("lets a question with a deadline time out", async () => {
    const w = world()
    const agent = w.agent(`reeve directive ask "Anyone?" --timeout 1 > "$NOTES/reply"`)
    const run = await w.reeve(["run", ...w.plan({ a: [] }), ...agent])
    expect(run).toMatchObject({ code: 0, stderr: expect.stringContaining("nobody answered in time") })
    expect(JSON.parse(w.note("reply"))).toMatchObject({ timedOut: true, response: null })
  })

  it("stops at a limit, and goes on once it is raised", async () => {
    const w = world()
    const agent = w.agent('[ -f "$NOTES/quick" ] || sleep 600')
    const run = await w.reeve(["run", ...w.plan({ a: [] }), ...agent, "--max-minutes", "0.02"])
    expect(run).toMatchObject({ code: 3, stdout: expect.stringContaining("Raise --max-minutes") })
    expect((await w.reeve(["run", "--resume", ...agent])).code).toBe(3)
    write(w.notes, { quick: "" })
    expect((await w.typed(printed(run.stdout, "reeve run --resume"))).code).toBe(0)
  })
})

describe("--resume", () => {
  const slowSecondStep = `
    if [ "$REEVE_STEP_NAME" = b ] && [ ! -f half.txt ]; then
      echo half > half.txt
      echo $$ > "$NOTES/pid"
      while :; do sleep 0.1; done
    fi
    if [ "$REEVE_STEP_NAME" = b ]; then
      printf '%s' "$prompt" > "$NOTES/prompt"
      git branch --show-current > "$NOTES/branch"
    fi
    ${writesItsFile}`

  async function inMidStep() {
    const w = world()
    const agent = w.agent(slowSecondStep)
    const first = w.start(["run", ...w.plan({ a: [], b: ["a"], c: ["b"] }), ...agent])
    const pid = await eventually(() => Number(w.note("pid")) || expect.fail("no pid yet"))
    return { w, agent, first, pid }
  }

  it("finishes after kill -9: the agent dies with it, the unfinished files are there, no passed step runs again", async () => {
    const { w, agent, first, pid } = await inMidStep()
    first.child.kill("SIGKILL")
    await first.ended
    await eventually(() => expect(isAlive(pid)).toBe(false))

    const result = await w.json(["run", "--resume", ...agent, "--json"])
    expect(statuses(result)).toEqual({ a: "passed", b: "passed", c: "passed" })
    expect(w.turns()).toEqual(["a", "b", "b", "c"])
    expect(w.filesOn(result.prBranch)).toEqual(["README.md", "a.txt", "b.txt", "c.txt", "half.txt"])
    expect(w.note("prompt")).toMatch(/^## Context Recovery\n/)
    expect(w.note("prompt")).toContain(`- Branch: ${w.note("branch")}\n- Uncommitted changes: 1\n`)
    expect(w.note("prompt")).toMatch(/- Phase: execute\n[^#]* a: done\. Files: a\.txt\./)
  })

  it("refuses while another process runs it, and goes on after Ctrl-C", async () => {
    const { w, agent, first, pid } = await inMidStep()
    const second = await w.reeve(["run", "--resume", ...agent])
    expect(second).toMatchObject({ code: 1, stderr: expect.stringMatching(/^reeve: Another process is running .*\n$/) })
    expect(isAlive(pid)).toBe(true)

    first.child.kill("SIGINT")
    expect(await first.ended).toMatchObject({
      code: 130,
      stdout: expect.stringContaining("Stopped, with its work kept")
    })
    expect(isAlive(pid)).toBe(false)

    const elsewhere = join(w.root, "elsewhere")
    w.git("clone", ".", elsewhere)
    expect((await w.reeve(["run", "--resume", ...agent], { cwd: elsewhere })).stderr).toContain(
      "no unfinished directive"
    )
    mkdirSync(join(w.repo, "inner"))
    const result = await w.json(["run", "--resume", ...agent, "--json"], { cwd: join(w.repo, "inner") })
    expect(w.filesOn(result.prBranch)).toContain("half.txt")
    expect(w.turns()).toEqual(["a", "b", "b", "c"])
  })
})

describe("bad input", () => {
  const agent = ["--agent-command", "true"]
  type Case = [name: string, args: (w: ReturnType<typeof world>) => Array<string>, message: RegExp]

  it.each<Case>([
    ["a cycle", (w) => [...w.plan({ a: ["b"], b: ["a"] }), ...agent], /plan\.json:1:\d+: .*cycle: "a" → "b" → "a"/],
    ["an unknown dependency", (w) => [...w.plan({ a: ["nope"] }), ...agent], /plan\.json:1:\d+: .*depends on "nope"/],
    ["an empty goal", () => [" ", ...agent], /The goal is empty/],
    ["no goal", () => agent, /There is no goal/],
    ["an unquoted goal", () => ["Add", "tests", ...agent], /"tests" is one argument too many/],
    ["no agent", () => ["Goal"], /No agent was chosen/],
    ["two agents", () => ["Goal", "--agent", "claude", ...agent], /not both/],
    ["an unknown agent", () => ["Goal", "--agent", "clod"], /There is no agent "clod"/],
    ["no Claude Code", (w) => ["Goal", "--agent", "claude", "--env", `PATH=${w.notes}`], /"claude" was not found/],
    ["no Codex", (w) => ["Goal", "--agent", "codex", "--env", `PATH=${w.notes}`], /"codex" was not found/],
    ["no ACP program", () => ["Goal", "--agent", "acp:no-such-agent acp"], /"no-such-agent" was not found/],
    ["no command program", () => ["Goal", "--agent-command", "./no-such.sh -x"], /"\.\/no-such\.sh" was not found/],
    ["an unknown flag", () => ["Goal", "--verfy", "x", ...agent], /has no flag --verfy/],
    ["a flag with no value", () => ["Goal", "--verify", ...agent], /--verify needs a value/],
    ["an ambiguous number", () => ["Goal", "--max-cost", "1,500", ...agent], /--max-cost must be a number/],
    ["a limit of nothing", () => ["Goal", "--max-cost", "0", ...agent], /--max-cost.*greater than 0/],
    [
      "a database of another kind",
      () => ["Goal", "--db", "mysql://u:p@localhost/x", ...agent],
      /starts with "mysql:\/\/"/
    ],
    ["an unsigned webhook", () => ["Goal", "--webhook", "http://127.0.0.1:1/", ...agent], /REEVE_WEBHOOK_SECRET/],
    ["a pull request with no token", () => ["Goal", "--pr", ...agent], /--pr needs GITHUB_TOKEN/],
    ["nothing to resume", () => ["--resume", ...agent], /no unfinished directive/]
  ])("%s gets one line, and leaves nothing behind", async (_, args, message) => {
    const w = world()
    const before = [w.checkout(), w.git("for-each-ref")]
    const { code, stdout, stderr } = await w.reeve(["run", ...args(w)])
    expect(stderr).toMatch(/^reeve: .*\n$/)
    expect(stderr).toMatch(message)
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" })
    expect([w.checkout(), w.git("for-each-ref")]).toEqual(before)
    expect([existsSync(w.dataDir), readdirSync(w.tmp)]).toEqual([false, []])
  })

  it("a folder that is no repository gets one line", async () => {
    const w = world()
    const run = await w.reeve(["run", "Goal", ...agent], { cwd: w.notes })
    expect(run).toMatchObject({ code: 2, stderr: expect.stringMatching(/^reeve: .* is not in a git repository.*\n$/) })
    expect([existsSync(w.dataDir), readdirSync(w.notes)]).toEqual([false, []])
  })

  it.each([
    [["--base", "nope"], /no branch "nope".* Set --base /],
    [["--max-cost", "5"], /--max-cost is set, but .*agent cannot report its cost/]
  ])("a start that is refused leaves no draft: %s", async (args, message) => {
    const w = world()
    expect(await w.reeve(["run", "Goal", ...args, ...agent])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message)
    })
    expect((await w.json(["list", "--json"])).total).toBe(0)
  })
})

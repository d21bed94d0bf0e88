/** Drives the built command in a real terminal, and reads the screen as a person would. */
import { execFileSync } from "node:child_process"
import { readdirSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it, onTestFinished } from "vitest"
import { hasProgram } from "../../../scripts/requires.ts"
import { quoted } from "../src/terminal/shell.ts"
import { bin, eventually, isAlive, printed, type World, world, write, writesItsFile } from "./support/cli.ts"

function terminal(w: World) {
  const tmux = (...args: Array<string>) =>
    execFileSync("tmux", ["-u", "-S", join(w.root, "tmux"), ...args], { env: w.env, cwd: w.repo, encoding: "utf8" })
  tmux("new-session", "-d", "-x", "100", "-y", "40", "bash --norc")
  let isOpen = true
  const close = () => {
    if (isOpen) tmux("kill-server")
    isOpen = false
  }
  onTestFinished(close)
  const press = (...keys: Array<string>) => void tmux("send-keys", ...keys)
  const type = (text: string) => (press("-l", text), press("Enter"))
  const screen = (...flags: Array<string>) => tmux("capture-pane", "-p", "-J", "-S", "-500", ...flags)
  type(`reeve() { ${quoted(process.execPath)} ${quoted(bin)} "$@"; echo "exit=$?"; }; clear`)
  return {
    press,
    type,
    screen,
    close,
    reeve: (args: Array<string>, before = "") => type(`clear; ${before} reeve ${args.map(quoted).join(" ")}`),
    sees: (pattern: string | RegExp) => eventually(() => expect(screen()).toMatch(pattern))
  }
}

describe.runIf(hasProgram("tmux", "reeve run in a terminal"))("in a terminal", () => {
  it("asks with choices, several choices and free text, and withdraws what is settled otherwise", async () => {
    const w = world()
    const t = terminal(w)
    const agent = w.agent(`
      ask() { reeve directive ask "$@" >> "$NOTES/replies"; }
      ask "One?" --choices "red,green" --timeout 300
      ask "Several?" --choices "a,b,c" --multi-select --phaseguard
      ask "Words?" --choices "x,y" --phaseguard
      ask "Elsewhere?" --choices "here,there" --phaseguard
      ask "Too late?" --choices "soon,never" --timeout 1`)
    t.reeve(["run", ...w.plan({ a: [] }), ...agent])
    await t.sees(/a asks: One\?[^]*green[^]*\d+m \d+s left/)
    t.press("Enter", "Down", "Down", "Enter")
    await t.sees("[ ] c")
    t.press("Down", "Space", "Up", "Space", "Enter")
    await t.sees(/Words\?[^]*type an answer/)
    t.type("Ni l'un ni l'autre, café")
    await t.sees(/Elsewhere\?[^]*type an answer/)
    const [{ questionId }] = await w.json(["questions", "--json"])
    await w.json(["answer", questionId, "there", "--json"])
    await t.sees(/answered: there[^]*nobody answered in time[^]*exit=0/)
    expect(t.screen()).not.toMatch(/enter sends|never/)
    expect(
      w
        .note("replies")
        .split("\n")
        .map((line) => JSON.parse(line))
    ).toMatchObject([
      { selected: ["green"] },
      { selected: ["a", "c"] },
      { response: "Ni l'un ni l'autre, café", selected: [] },
      { response: "there" },
      { timedOut: true }
    ])
  }, 120_000)

  it("offers a blocked step's options, and an approval with its diff", async () => {
    const w = world()
    const t = terminal(w)
    const agent = w.agent(`
      case "$prompt" in
        *"Shorter, please"*) echo short > a.txt;;
        *"Use the side door"*) echo "a long line" > a.txt;;
        *) echo '<COMPLETION_GATE>{"ready": false, "blockers": ["The door is locked."]}</COMPLETION_GATE>';;
      esac`)
    t.reeve(["run", ...w.plan({ a: [] }), ...agent, "--autonomy", "manual"])
    await t.sees(/a is blocked: The door is locked[^]*Retry it[^]*Skip it/)
    t.press("Down", "Enter")
    await t.sees(/Anything that the agent should know[^]*enter sends/)
    t.type("Use the side door")
    await t.sees(/added +a\.txt +\+1 -0[^]*Show the diff/)
    t.press("Down", "Down", "Down", "Enter")
    await t.sees(/\+a long line[^]*Show the diff/)
    t.press("Down", "Down", "Enter")
    await t.sees(/do instead\?[^]*enter sends/)
    t.type("Shorter, please")
    await t.sees(/denied[^]*a needs approval[^]*Show the diff/)
    t.press("Down", "Enter")
    await t.sees(/completion needs approval[^]*Decide later/)
    t.press("Up", "Enter")
    await t.sees(/Waiting for you[^]*reeve approve[^]*exit=3/)
  }, 120_000)

  it("keeps a question next to its choices while other steps go on", async () => {
    const w = world()
    const t = terminal(w)
    const agent = w.agent(`
      if [ "$REEVE_STEP_NAME" = a ]; then reeve directive ask "Which?" --choices "this,that" --phaseguard
      else until [ -f "$NOTES/go" ]; do sleep 0.1; done; fi`)
    t.reeve(["run", ...w.plan({ a: [], b: [] }), ...agent])
    await t.sees("enter sends")
    write(w.notes, { go: "" })
    await t.sees(/Which\?\n +this\n[^]*1\/2 steps/)
    t.type("this")
    await t.sees(/b: passed[^]*exit=0/)
  }, 120_000)

  it("stops its agents when the terminal is closed", async () => {
    const w = world()
    const t = terminal(w)
    t.reeve(["run", ...w.plan({ a: [] }), ...w.agent('echo $$ > "$NOTES/pid"; echo Begun; sleep 600')])
    await t.sees("working · Begun")
    t.close()
    await eventually(async () => expect((await w.json(["list", "--json"])).directives[0].status).toBe("paused"))
    await eventually(() => expect([isAlive(Number(w.note("pid"))), readdirSync(w.tmp)]).toEqual([false, []]))
  }, 120_000)

  it("shows what each agent is doing, stops on Ctrl-C, resumes, and takes NO_COLOR", async () => {
    const w = world()
    const t = terminal(w)
    const agent = w.agent(`
      if [ ! -f half ]; then touch half; echo $$ > "$NOTES/pid"; echo "Halfway there"; sleep 600; fi
      ${writesItsFile}`)
    t.reeve(["run", ...w.plan({ a: [], b: ["a"] }), ...agent], "NO_COLOR=1")
    await t.sees(/ a +\d+s · working · Halfway there\n. +b +after a\n.* 0\/2 steps · 1 running/)
    t.press("C-c")
    await t.sees(/Stopped, with its work kept[^]*exit=130/)
    expect(isAlive(Number(w.note("pid")))).toBe(false)
    expect(t.screen("-e")).not.toContain("\x1b[3")

    t.type(printed(t.screen(), "reeve run --resume"))
    await t.sees(/2 of 2 steps passed[^]*exit=0/)
    expect(t.screen("-e")).toContain("\x1b[32m")
    expect(t.screen()).not.toContain("/2 steps")
  }, 120_000)
})

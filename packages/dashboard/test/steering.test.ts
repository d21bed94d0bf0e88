import axe from "axe-core"
import type { Locator, Page } from "playwright-core"
import { beforeAll, describe, expect, test } from "vitest"
import { hasProgram } from "../../../scripts/requires.ts"
import { eventually, press, shown, useDashboard } from "./support/fixture.ts"
import { setScene } from "./support/scene.ts"

async function seriousFaults(page: Page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source)
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })")
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`))
}

async function drag(page: Page, from: Locator, to: Locator | { x: number; y: number }) {
  await from.hover()
  await page.mouse.down()
  const box = (await ("hover" in to ? to : from).boundingBox())!
  const by = "hover" in to ? { x: 0, y: 0 } : to
  await page.mouse.move(box.x + box.width / 2 + by.x, box.y + box.height / 2 + by.y, { steps: 4 })
  await page.mouse.up()
  // React Flow swallows every click from the end of a drag until its own timer has fired.
  await page.evaluate("new Promise((resolve) => setTimeout(resolve))")
}

describe.runIf(hasProgram("chromium", "the dashboard's views and controls"))(
  "the dashboard",
  { timeout: 240_000 },
  () => {
    const given = useDashboard({ reportsCost: true })
    let scene: Awaited<ReturnType<typeof setScene>>
    beforeAll(async () => void (scene = await setScene(given.site, given.client)), 180_000)

    test.each([
      ["light", 1360],
      ["dark", 390]
    ] as const)("has no serious fault of accessibility in any view: %s, %i wide", async (colorScheme, width) => {
      const { page, site } = given
      await page.emulateMedia({ colorScheme })
      await page.setViewportSize({ width, height: 820 })
      await page.goto(site.url)
      await shown(page, "Sign in to Reeve")
      expect.soft(await seriousFaults(page), "sign-in").toEqual([])
      await given.open("/")
      for (const [name, [hash, words]] of Object.entries(scene.views)) {
        await page.goto(`${site.url}/#${hash}`)
        await shown(page, words)
        expect.soft(await seriousFaults(page), name).toEqual([])
        expect.soft(await page.evaluate("document.documentElement.scrollWidth"), name).toBe(width)
      }
      await press(page, "Add verifier")
      expect.soft(await seriousFaults(page), "a dialog").toEqual([])
    })

    test("never shows unverified work as green", async () => {
      const page = await given.open("/directives/unverified/chain")
      await shown(page.getByRole("button", { name: "Summary Passed" }), "Unverified")
      await shown(page.locator(".page-head"), "Unverified")
      expect(await page.locator("main [data-tone=green]").count()).toBe(0)
      await page.goto(`${given.site.url}/#/directives/done/chain`)
      await shown(page.getByRole("button", { name: "Endpoint Passed" }).locator("[data-tone=green]"), "Green 100%")
    })

    test("settles what waits from the inbox, on a phone", async () => {
      const { client } = given
      await given.page.setViewportSize({ width: 390, height: 800 })
      const page = await given.open("/inbox")
      const card = (name: string, text: string) => page.getByRole("article", { name }).filter({ hasText: text })
      const answers = async (directiveId: string) => await client.questions.list({ directiveId, status: "answered" })

      const columns = card("Question", "Which columns")
      await columns.getByLabel("Total").check()
      await columns.getByLabel("Number").check()
      await press(columns, "Send answer")
      await eventually(() => answers("red")).toMatchObject([{ selected: ["Number", "Total"] }])

      await card("Question", "buckets live").getByLabel("Your answer").fill("Whichever is simpler")
      await page.keyboard.press("Control+Enter")
      await eventually(() => answers("limits")).toMatchObject([{ response: "Whichever is simpler", selected: [] }])

      await press(card("Permission request", "npm install payments-client@5"), "Approve")
      await press(card("Held review", "No key for the payment sandbox"), "Retry")
      await press(page.getByRole("dialog"), "Retry")
      await eventually(() => client.directives.get("held")).toMatchObject({ status: "completed" })

      await press(card("Limit reached", "$2.10 of $2.00"), "Raise the limit")
      await press(page, "Save and resume")
      await shown(page.getByRole("dialog").getByRole("alert"), "cannot be resumed")
      await page.getByLabel("Cost limit").fill("5")
      await press(page, "Save and resume")
      await eventually(() => client.directives.get("budget")).toMatchObject({ status: "completed", maxTotalCostUsd: 5 })
    })

    test("edits a plan in the graph, and shows why the server refuses a cycle", async () => {
      const { client } = given
      const steps = [{ name: "one" }, { name: "two" }]
      const { id } = await client.directives.create({ goal: "Edit a plan", steps })
      const read = (name: string) => () => client.steps.get(id, name)
      const page = await given.open(`/directives/${id}/chain`)
      const node = (name: string) => page.getByRole("button", { name: new RegExp(`^${name} `) })
      const link = (from: string, to: string) => drag(page, node(from).locator(".source"), node(to).locator(".target"))
      const one = (await read("one")()).id

      await link("one", "two")
      await eventually(read("two")).toMatchObject({ dependsOn: [one] })
      await page.locator(".react-flow__edge").waitFor({ state: "attached" })
      await link("two", "one")
      await shown(page.getByRole("region", { name: "Notices" }), /cycle/)

      await drag(page, node("two"), { x: 150, y: 60 })
      await eventually(read("two")).toMatchObject({ editorX: expect.any(Number), dependsOn: [one] })
      await page.locator(".react-flow__edge").dispatchEvent("click")
      await press(page, "Remove dependency")
      await eventually(read("two")).toMatchObject({ dependsOn: [] })

      await press(page, "Add step")
      await page.getByLabel("Name").fill("three")
      await page.getByRole("checkbox", { name: "one" }).check()
      await press(page, "Save")
      await page.getByRole("dialog").waitFor({ state: "detached" })
      await node("three").press("Enter")
      await press(page, "Edit step")
      await page.getByLabel("Task").fill("Do the third thing.")
      await press(page, "Save")
      await eventually(read("three")).toMatchObject({ taskPlan: "Do the third thing.", dependsOn: [one] })
    })

    test("changes only what was edited, refuses a stale edit, and keeps earlier generations", async () => {
      const { client, site } = given
      const input = {
        goal: "Old goal",
        acceptanceCriteria: [{ id: "fast", text: "It is fast" }],
        steps: [{ name: "old" }]
      }
      const { id } = await client.directives.create(input)
      const read = () => client.directives.get(id)
      const page = await given.open(`/directives/${id}`)

      await press(page, "Edit criteria")
      await page.getByLabel("Acceptance criteria 1").fill("It is very fast")
      await client.directives.update(id, { maxReworkCycles: 1 })
      await press(page, "Save")
      await shown(page.getByRole("dialog"), "is stale")
      await page.keyboard.press("Escape")
      await shown(page, "Up to 1 a step")
      await press(page, "Edit criteria")
      await page.getByLabel("Acceptance criteria 1").fill("It is very fast")
      await press(page, "Save")
      await eventually(read).toMatchObject({ acceptanceCriteria: [{ id: "fast", text: "It is very fast" }] })

      await press(page, "Start")
      await shown(page.locator(".page-head"), "Completed")
      site.script("New goal", { plan: { steps: [{ name: "new", acceptanceCriteriaIds: ["fast"] }] } })
      await press(page, "Edit goal")
      await page.getByRole("textbox", { name: "Goal" }).fill("New goal")
      await press(page, "Save")
      await page.getByRole("dialog").waitFor({ state: "detached" })
      await page.getByRole("heading", { level: 1, name: "New goal" }).waitFor()
      await page.keyboard.press("2")
      await page.getByRole("button", { name: "new Passed" }).waitFor()
      await page.getByLabel("Generation").selectOption("1")
      await page.getByRole("button", { name: "old Passed" }).waitFor()
      await eventually(() => page.getByRole("button", { name: "new Passed" }).count()).toBe(0)
    })

    test("detects a repository's verifiers, and turns one off", async () => {
      const { client, site } = given
      const { id } = await client.directives.create({ goal: "Detect", localPath: site.repository })
      const page = await given.open(`/directives/${id}/verifiers`)
      await shown(page, "No verifiers")
      await press(page, "Auto-detect")
      await shown(page, "Found 1 new check.")
      await page.getByRole("switch", { name: "Enabled" }).click()
      await eventually(() => client.verifiers.list(id)).toMatchObject([{ command: "make test", enabled: false }])
    })
  }
)

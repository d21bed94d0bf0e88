import { describe, expect, test } from "vitest"
import { hasProgram } from "../../../scripts/requires.ts"
import { eventually, press, shown, useDashboard } from "./support/fixture.ts"

const markup = '<img src=x onerror="document.title=1"><b>bold</b>'

describe.runIf(hasProgram("chromium", "the dashboard, from a goal to its result"))(
  "a person",
  { timeout: 240_000 },
  () => {
    const given = useDashboard()

    test("takes a goal to its result, through a reload and a crash of the server", async () => {
      const { site, client } = given
      const goal = `Greet ${markup}`
      site.script(goal, {
        plan: { steps: [{ name: "greet", taskPlan: "Write the greeting." }] },
        turns: {
          greet: [
            [
              { log: `\u001b[31mfirst\u001b[0m ${markup}` },
              { gate: "ask" },
              { ask: { question: `Which language? ${markup}`, choices: ["English", "Welsh"], timeoutSeconds: 900 } },
              { gate: "never" }
            ],
            [{ log: "back after the crash" }, { write: "src/greet.js", text: "// FIXME: translate\n" }],
            [{ write: "src/greet.js", text: 'export const greeting = "Helo"\n' }]
          ]
        }
      })

      const page = await given.open("/")
      await page.getByRole("link", { name: "Describe a goal" }).last().click()
      await page.getByLabel("Goal").fill(goal)
      await page.getByLabel("Repository folder").fill(site.repository)
      await page.getByLabel("Autonomy").selectOption("manual")
      await page.getByText("More settings").click()
      await page.getByLabel("Reworks of a step").fill("0")
      await press(page, "Create and start")
      await page.getByRole("heading", { level: 1, name: goal }).waitFor()
      const id = page.url().split("/").at(-1)!

      const plan = page.getByRole("article", { name: "Plan approval" })
      await shown(plan, "Write the greeting.")
      await press(plan, "Approve")

      // The question arrives while another page is open.
      await page.getByRole("link", { name: "Events" }).click()
      await shown(page, "Plan accepted")
      site.openGate("ask")
      const notices = page.getByRole("region", { name: "Notices" })
      await shown(notices, `Which language? ${markup}`)
      await notices.getByRole("link", { name: "View task" }).waitFor()
      await notices.getByRole("link", { name: "View directive" }).click()
      const question = page.getByRole("article", { name: "Question" })
      await eventually(() => question.getByRole("timer").innerText()).toMatch(/1\d min( \d+ s)? left/)

      await page.getByRole("switch", { name: "Reconcile mode" }).click()
      await shown(question, "The step waits until you answer.")
      expect(await question.getByRole("timer").count()).toBe(0)
      expect((await client.directives.get(id)).reconcileMode).toBe(true)
      expect(await page.locator("main img, main b").count()).toBe(0)
      await press(question, "Welsh")
      await shown(page, "This question was answered")

      await page.getByRole("link", { name: "Chain" }).click()
      await press(page, "greet Running")
      const log = page.getByRole("log")
      const lines = () => log.locator(".line").allInnerTexts()
      await shown(log, "The answer was: Welsh")
      const before = await lines()
      expect(before).toContain(`first ${markup}`)
      expect(await page.locator("main img, main b").count()).toBe(0)
      await page.reload()
      await eventually(lines).toEqual(before)

      await site.kill()
      await shown(page, "Connection lost")
      expect(await lines()).toEqual(before)
      await site.restart()
      await page.getByText("Connection lost").waitFor({ state: "detached" })
      await shown(page.getByRole("article", { name: "Step approval" }), "It is red")
      await page.setViewportSize({ width: 1360, height: 1600 })
      await shown(log, "back after the crash")
      await shown(log, `first ${markup}`)
      expect((await lines()).filter((line) => line === "The answer was: Welsh")).toHaveLength(1)

      await page.getByRole("link", { name: "Approvals" }).click()
      const approval = page.getByRole("article", { name: "Step approval" })
      await shown(approval, "src/greet.js:1:// FIXME: translate")
      await shown(approval, "+// FIXME: translate")
      await approval.getByLabel("Feedback").fill("Finish the translation.")
      await press(approval, "Deny")
      await shown(approval, '+export const greeting = "Helo"')
      await shown(approval, "Green")
      await press(approval, "Approve")
      await press(page.getByRole("article", { name: "Result approval" }), "Approve")

      await page.getByRole("link", { name: "Overview" }).click()
      await shown(page.locator("main"), "Completed")
      const { prBranch } = await client.directives.get(id)
      await shown(page.getByRole("region", { name: "Result" }), prBranch!)
      await shown(page.locator(".page-head"), "Cost unknown")
      await shown(page.locator(".directive-row.active"), "Cost unknown")
      expect(await page.getByText("$0.00").count()).toBe(0)
      const denied = (await client.events.list(id, { limit: 1000 })).filter(
        ({ eventType }) => eventType === "approval_denied"
      )
      expect(denied.map(({ eventData }) => eventData.response)).toEqual(["Finish the translation."])
    })

    test("signs in by link or form, in every tab, and the key stays out of the address", async () => {
      const { site, page, context } = given
      await page.goto(`${site.url}/#/inbox`)
      await page.getByLabel("API key").fill("not-the-key")
      await press(page, "Sign in")
      await page.getByRole("alert").waitFor()

      const linked = await context.newPage()
      await linked.goto(`${site.url}/#key=${site.key}`)
      await shown(linked, "Sign out")
      const { entries } = await (await context.newCDPSession(linked)).send("Page.getNavigationHistory")
      expect(entries.map(({ url }) => url)).toEqual(["about:blank", `${site.url}/#/`])
      await shown(page, "Nothing needs you")

      await linked.goto(`${site.url}/#key=an-old-key`)
      await linked.reload()
      await press(linked, "Sign out")
      await page.getByLabel("API key").fill(site.key)
      await press(page, "Sign in")
      await shown(page, "Nothing needs you")

      await site.kill()
      await site.restart("another-key-for-the-dashboard-tests")
      await shown(page, "The server did not accept that key")
      await site.kill()
      await site.restart()
    })

    test("keeps more tabs live than the browser has connections, also once the first is closed", async () => {
      const { site, client, context } = given
      const first = await given.open("/inbox")
      const tabs = []
      while (tabs.length < 7) {
        const tab = await context.newPage()
        await tab.goto(site.url)
        await shown(tab, /^Live$/)
        tabs.push(tab)
      }
      await first.close()
      await client.directives.create({ goal: "Seen in every tab" })
      for (const tab of tabs) await eventually(() => tab.getByText("Seen in every tab").count()).toBe(1)
    })
  }
)

// One server and one browser for a file of tests. Each test gets a fresh profile, and fails on any fault in the page.
import { createClient, type PromiseClient } from "@reeve/http/client"
import type { Browser, BrowserContext, Locator, Page } from "playwright-core"
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest"
import { launchChromium, type Site, startSite } from "./site.ts"

/** Far more than anything takes on an idle machine. */
export const patience = { timeout: 45_000 }

export function useDashboard(options?: Parameters<typeof startSite>[0]) {
  let browser: Browser
  let faults: Array<string>
  const given = {} as { site: Site; client: PromiseClient; context: BrowserContext; page: Page }

  beforeAll(async () => {
    ;[given.site, browser] = await Promise.all([startSite(options), launchChromium()])
    given.client = createClient(given.site)
  }, 120_000)
  afterAll(() => Promise.all([browser?.close(), given.site?.close()]))

  beforeEach(async () => {
    faults = []
    given.context = await browser.newContext({ viewport: { width: 1360, height: 820 }, reducedMotion: "reduce" })
    given.context.setDefaultTimeout(patience.timeout)
    given.context.on("weberror", (fault) => faults.push(fault.error().message))
    given.context.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text())
    })
    given.context.on("request", (request) => {
      const url = request.url().replace(/#.*/, "")
      if (!url.startsWith(given.site.url) || url.includes(given.site.key)) faults.push(`It requested ${url}`)
    })
    given.page = await given.context.newPage()
  })
  afterEach(async () => {
    await given.context.close()
    expect(faults).toEqual([])
  })

  return Object.assign(given, {
    /** Follows the sign-in link, then goes to a view. */
    async open(hash: string) {
      await given.page.goto(`${given.site.url}/#key=${given.site.key}`)
      await given.page.getByText("Live", { exact: true }).waitFor({ state: "attached" })
      await given.page.goto(`${given.site.url}/#${hash}`)
      return given.page
    }
  })
}

export const press = (within: Page | Locator, name: string) => within.getByRole("button", { name, exact: true }).click()

export const shown = (within: Page | Locator, text: string | RegExp) =>
  within.getByText(text).filter({ visible: true }).first().waitFor()

export const eventually = <A>(read: () => Promise<A>) => expect.poll(read, patience)

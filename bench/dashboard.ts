// The dashboard at size, in Chromium against a server on SQLite: npm run build && node bench/dashboard.ts
// A 1,000-step graph is to be usable within 2 seconds, and a 100,000-line log is to scroll smoothly.
import { launchChromium, startSite } from "../packages/dashboard/test/support/site.ts"
import { createClient } from "../packages/http/dist/client/index.js"
import { figure, median, percentile, table, timed } from "./statistics.ts"

const [stepCount, lineCount, rounds, frames] = [1000, 100_000, 5, 300]
const usableMillis = 2000
/** Smooth is 19 frames in 20 drawn with at most one refresh of a 60 Hz screen missed. */
const smoothMillis = 34

/** For each shape of plan, the steps that a step depends on. */
const shapes: Record<string, (step: number) => Array<number>> = {
  "40 layers of 25": (step) => (step < 25 ? [] : [step - 25, step - 25 - (step % 25) + ((step * 7 + 3) % 25)]),
  "one chain": (step) => (step === 0 ? [] : [step - 1]),
  "one fan": (step) => (step === 0 ? [] : [0]),
  tangled: (step) =>
    step === 0 ? [] : [Math.floor(step * ((step * 0.618) % 1)), Math.floor(step * ((step * 0.414) % 1))]
}

const [site, browser] = await Promise.all([startSite(), launchChromium()])
const client = createClient(site)
const rows: Array<Array<string>> = []

function report(measure: string, millis: number, target?: number): void {
  const isMissed = target !== undefined && !(millis <= target)
  if (isMissed) process.exitCode = 1
  rows.push([measure, `${figure(millis)} ms`, target ? `${figure(target)} ms: ${isMissed ? "missed" : "met"}` : "–"])
}

/** A signed-in tab with nothing loaded and nothing cached. */
async function freshTab() {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } })
  await page.goto(`${site.url}/#key=${site.key}`)
  await page.getByText("Sign out").waitFor()
  await page.goto("about:blank")
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache")
  return page
}

/** Waits are looked at on each frame, since a locator's own retries come up to half a second apart. */
const until = (selector: string, text = ""): string => `new Promise((resolve, reject) => {
  setTimeout(reject, 300_000, new Error("The page never showed what was awaited."))
  const isThere = () => document.querySelector(${JSON.stringify(selector)})?.textContent.includes(${JSON.stringify(text)})
  const look = () => (isThere() ? resolve() : requestAnimationFrame(look))
  look()
})`

/** Usable means that a step has been clicked and has opened, counted from the moment that the address is entered. */
async function measureGraph(shape: string, dependsOn: (step: number) => Array<number>): Promise<void> {
  const steps = Array.from({ length: stepCount }, (_, step) => ({
    name: `step ${step}`,
    dependsOn: [...new Set(dependsOn(step))].map((other) => `step ${other}`)
  }))
  const { id } = await client.directives.create({ goal: shape, steps })
  const first = '.node [title="step 0"]'
  const samples: Array<number> = []
  while (samples.length < rounds) {
    const page = await freshTab()
    const open = async (): Promise<void> => {
      await page.goto(`${site.url}/#/directives/${id}/chain`, { waitUntil: "commit" })
      await page.evaluate(until(first))
      await page.click(first)
      await page.evaluate(until(".panel h2", "step 0"))
    }
    samples.push(await timed(open))
    await page.close()
  }
  report(`1,000 steps, ${shape}: from the address to an open step`, median(samples), usableMillis)
}

/** Moves the log on every frame. A frame counts as blank if the middle of the log has no line once it is drawn. */
const scrolling = (pixels: string): string => `(async () => {
  const log = document.querySelector("[role=log]")
  const drawn = () => new Promise((resolve) => requestAnimationFrame((time) => setTimeout(resolve, 0, time)))
  const hasLine = () => {
    const middle = log.getBoundingClientRect().top + log.clientHeight / 2
    const boxes = [...log.querySelectorAll(".line")].map((line) => line.getBoundingClientRect())
    return boxes.some(({ top, bottom }) => top <= middle && bottom >= middle)
  }
  log.scrollTop = log.scrollHeight - 2 * log.clientHeight
  await drawn()
  const result = { gaps: [], blank: 0 }
  for (let last = await drawn(); result.gaps.length < ${frames}; ) {
    log.scrollTop -= ${pixels}
    const now = await drawn()
    result.gaps.push(now - last)
    if (!hasLine()) result.blank++
    last = now
  }
  return result
})()`

async function measureLog(): Promise<void> {
  site.script("A long log", { turns: { build: [[{ lines: lineCount }]] } })
  const { id } = await client.directives.create({ goal: "A long log", steps: [{ name: "build" }] })
  await client.directives.start(id)
  await client.directives.wait(id)
  const step = await client.steps.get(id, "build")
  const page = await freshTab()
  const load = async (): Promise<void> => {
    await page.goto(`${site.url}/#/directives/${id}/chain?step=${step.id}`, { waitUntil: "commit" })
    await page.evaluate(until("[role=log]", `line ${lineCount} `))
  }
  report("100,000 lines: from the address to the last line", await timed(load))
  const ways = { "scrolled 120 px a frame": "120", "dragged from end to start": `log.scrollHeight / ${frames}` }
  for (const [way, pixels] of Object.entries(ways)) {
    const { gaps, blank } = await page.evaluate<{ gaps: Array<number>; blank: number }>(scrolling(pixels))
    report(`100,000 lines, ${way}: 95th percentile frame`, percentile(gaps, 0.95), smoothMillis)
    rows.push([`100,000 lines, ${way}: blank frames`, `${blank} of ${frames}`, "–"])
  }
}

try {
  for (const [shape, dependsOn] of Object.entries(shapes)) await measureGraph(shape, dependsOn)
  await measureLog()
  console.log(table(["Measure", "Result", "Target"], rows))
} finally {
  await Promise.all([browser.close(), site.close()])
}

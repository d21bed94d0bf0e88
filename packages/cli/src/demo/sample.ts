/** The demo's sample project: its goal, its plan, and the files that the scripted agent writes. */
import { mkdirSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import type { Plan } from "@reeve/core"

export type Files = Readonly<Record<string, string>>

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
}

/** A module, and a test of one thing that it exports. */
const tested = (name: string, code: string, claim: string, actual: string, expected: unknown): Files => ({
  [`src/${name}.js`]: `${code}\n`,
  [`test/${name}.test.js`]: `import assert from "node:assert/strict"
import test from "node:test"
import { ${name} } from "../src/${name}.js"

test("${claim}", () => {
  assert.equal(${actual}, ${JSON.stringify(expected)})
})
`
})

export const goal = "Print receipts with discounts and tax"

export const startingFiles: Files = {
  "package.json": `${JSON.stringify({ name: "receipts", type: "module", scripts: { test: "node --test" } }, null, 2)}\n`,
  "README.md": "# Receipts\n\nAmounts are whole cents.\n",
  ...tested(
    "cents",
    "export const cents = (text) => Math.round(Number(text) * 100)",
    "reads a price",
    'cents("19.99")',
    1999
  )
}

export const plan: Plan = {
  name: "Receipts",
  rationale: "Discounts and tax need only the subtotal, so they can be written side by side.",
  steps: [
    { name: "subtotal", taskPlan: "Add up a basket." },
    { name: "discount", taskPlan: "Take the loyalty discount off an amount.", dependsOn: ["subtotal"] },
    { name: "tax", taskPlan: "Add 20% tax to an amount, in whole cents.", dependsOn: ["subtotal"] },
    { name: "receipt", taskPlan: "Print a basket's total as money.", dependsOn: ["discount", "tax"] },
    { name: "docs", taskPlan: "Say in the README how to print a receipt.", dependsOn: ["receipt"] }
  ]
}

export const subtotalFiles: Files = tested(
  "subtotal",
  "export const subtotal = (basket) => basket.reduce((sum, { price, count }) => sum + price * count, 0)",
  "adds up a basket",
  "subtotal([{ price: 250, count: 2 }, { price: 99, count: 1 }])",
  599
)

export const discountFiles = (percent: number): Files =>
  tested(
    "discount",
    `export const discount = (amount) => amount - Math.round((amount * ${percent}) / 100)`,
    `takes ${percent}% off`,
    "discount(1000)",
    1000 - percent * 10
  )

/** The first attempt forgets to round. */
export const taxFiles = (rounds: boolean): Files =>
  tested(
    "tax",
    `export const tax = (amount) => ${rounds ? "Math.round(amount * 1.2)" : "amount * 1.2"}`,
    "gives whole cents",
    "tax(999)",
    1199
  )

export const receiptFiles: Files = tested(
  "receipt",
  `import { discount } from "./discount.js"
import { subtotal } from "./subtotal.js"
import { tax } from "./tax.js"

const euros = new Intl.NumberFormat("en-IE", { style: "currency", currency: "EUR" })

export function receipt(basket, { loyal = false } = {}) {
  const amount = subtotal(basket)
  return \`Total: \${euros.format(tax(loyal ? discount(amount) : amount) / 100)}\`
}`,
  "prints the total with tax",
  "receipt([{ price: 500, count: 2 }])",
  "Total: €12.00"
)

export const docsFiles: Files = {
  "README.md": `${startingFiles["README.md"]}
\`receipt(basket, { loyal })\` gives the total with tax, after the loyalty discount if it applies.
`
}

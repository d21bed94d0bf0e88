// Fills a server with directives in every state that the page has a view for.
import { setTimeout as sleep } from "node:timers/promises"
import type { DirectiveDetail, DirectiveInput } from "@reeve/core"
import type { PromiseClient } from "@reeve/http/client"
import type { Move, Script } from "./agent.ts"
import type { Site } from "./site.ts"

const bucket = `export class TokenBucket {
  constructor(capacity, refillPerSecond) {
    this.capacity = this.tokens = capacity
    this.refillPerSecond = refillPerSecond
  }

  take(now) {
    this.refill(now)
    return this.tokens >= 1 && this.tokens-- > 0
  }
}
`

const builds = (file: string, cost: number, text = bucket): Array<Move> => [
  { log: `Write ${file}`, kind: "tool" },
  { write: file, text },
  { cost }
]

const blocker = {
  ready: false,
  reason: "The sandbox refuses every request.",
  blockers: ["No key for the payment sandbox"]
}

const limiting: Script = {
  plan: {
    name: "Token buckets behind a middleware",
    rationale: "The bucket and the configuration are independent, so they go first and in parallel.",
    steps: [
      {
        name: "Token bucket",
        taskPlan: "Write the bucket, with refill by elapsed time.",
        acceptanceCriteriaIds: ["AC1"]
      },
      { name: "Limits per plan", taskPlan: "Read each plan's limit from the configuration." },
      {
        name: "Middleware",
        taskPlan: "Answer 429 once a key's bucket is empty.",
        dependsOn: ["Token bucket", "Limits per plan"]
      },
      { name: "Shared store", taskPlan: "Share the buckets between replicas.", dependsOn: ["Token bucket"] },
      { name: "Retry-After header", dependsOn: ["Middleware"] },
      { name: "Load test", acceptanceCriteriaIds: ["AC2"], dependsOn: ["Middleware", "Shared store"] },
      { name: "Document the limits", dependsOn: ["Retry-After header", "Load test", "Limits per plan"] }
    ]
  },
  turns: {
    "Token bucket": [builds("src/bucket.js", 0.42)],
    "Limits per plan": [builds("src/limits.js", 0.18)],
    Middleware: [
      [
        { log: "I'll start with how requests are authenticated, since the limit is per key." },
        { log: "Read src/auth.js", kind: "tool" },
        { log: "export function authenticate(request) { … }  (48 lines)", kind: "tool_result" },
        { log: "The key is known once authenticate() has run, so the limiter goes right after it." },
        ...builds("src/middleware.js", 0.31),
        { log: "Bash make test", kind: "tool" },
        {
          log: "ok 1 - lets a request through while tokens remain\nok 2 - keeps one bucket for each key",
          kind: "tool_result"
        },
        { log: "not ok 3 - answers 429 when the bucket is empty\n  expected: 429\n  actual:   200", kind: "stderr" },
        { log: "The handler runs even after a refusal. I'll return early and run the tests again." },
        { log: "Edit src/middleware.js", kind: "tool" },
        { gate: "never" }
      ]
    ],
    "Shared store": [
      [
        {
          ask: {
            question: "Where should the buckets live when there are several replicas?",
            context:
              "Redis is already used for sessions. Postgres needs no new service, but adds a write to each request.",
            choices: ["Redis", "Postgres", "In memory, per replica"],
            timeoutSeconds: 600
          }
        }
      ]
    ]
  }
}

const has =
  (kind: string, count = 1) =>
  (detail: DirectiveDetail) =>
    detail.waitingFor.filter((item) => item.kind === kind).length >= count

export async function setScene(site: Site, client: PromiseClient) {
  async function until(id: string, isReady: (detail: DirectiveDetail) => boolean) {
    for (; ; await sleep(200)) {
      const detail = await client.directives.get(id)
      if (detail.failureReason !== null) throw new Error(`${id} failed. ${detail.failureReason}`)
      if (isReady(detail)) return
    }
  }
  const ready: Array<Promise<void>> = []
  async function add(
    input: DirectiveInput & { id: string },
    script: Script,
    isReady: (detail: DirectiveDetail) => boolean
  ) {
    site.script(input.goal, script)
    await client.directives.create(input)
    await client.directives.start(input.id)
    ready.push(until(input.id, isReady))
  }
  const inRepository = { localPath: site.repository }
  await client.supervisor.update({ enabled: true })
  await client.directives.create({ id: "draft", goal: "Move the image uploads to object storage" })

  await add(
    { id: "done", goal: "Add a health check endpoint", ...inRepository },
    { plan: { steps: [{ name: "Endpoint" }] }, turns: { Endpoint: [builds("src/health.js", 0.27)] } },
    ({ status }) => status === "completed"
  )
  await add(
    { id: "unverified", goal: "Summarise last week's incidents", steps: [{ name: "Summary" }] },
    {},
    ({ status }) => status === "completed"
  )
  await add(
    {
      id: "budget",
      goal: "Translate the error messages",
      maxTotalCostUsd: 2,
      steps: [{ name: "German" }, { name: "French", dependsOn: ["German"] }]
    },
    { turns: { German: [[{ cost: 2.1 }], []] } },
    has("budget")
  )
  await add(
    {
      id: "held",
      goal: "Switch to the new payment API",
      steps: [{ name: "Charge a card" }, { name: "Update the client" }]
    },
    {
      turns: {
        "Charge a card": [
          [{ cost: 0.66 }, { end: `<COMPLETION_GATE>${JSON.stringify(blocker)}</COMPLETION_GATE>` }],
          []
        ],
        "Update the client": [
          [{ permit: "run a command outside its sandbox", detail: "npm install payments-client@5" }]
        ]
      }
    },
    (detail) => has("review")(detail) && has("approval")(detail)
  )
  await add(
    { id: "plan", goal: "Split the orders table by month", autonomyLevel: "manual" },
    {
      plan: {
        rationale: "Writing to both tables first lets the copy run with no downtime.",
        steps: [
          { name: "Write to both", taskPlan: "Create the partitioned table, and write each order to both." },
          { name: "Copy old rows", taskPlan: "Copy in batches of 10,000.", dependsOn: ["Write to both"] }
        ]
      }
    },
    has("approval")
  )
  await add(
    {
      id: "red",
      goal: "Export invoices as CSV",
      ...inRepository,
      maxReworkCycles: 1,
      steps: [{ name: "CSV writer" }, { name: "Columns" }]
    },
    {
      turns: {
        "CSV writer": [
          [
            ...builds(
              "src/csv.js",
              0.35,
              'export const toCsv = (rows) =>\n  // FIXME: quote fields that hold a comma\n  rows.map((row) => row.join(",")).join("\\n")\n'
            ),
            { write: "README.md", text: "# Shop\n\nThe shop's API, with invoices as CSV.\n" },
            { end: "Added toCsv() and mentioned the export in the README." }
          ]
        ],
        Columns: [
          [
            {
              ask: {
                question: "Which columns should the export have?",
                choices: ["Number", "Customer", "Total", "Tax"],
                multiSelect: true,
                phaseguard: true
              }
            }
          ]
        ]
      }
    },
    (detail) => has("approval")(detail) && has("question")(detail)
  )
  await add(
    {
      id: "limits",
      goal: "Add rate limiting to the public API\n\nOne noisy key should not slow down everyone else. Limits depend on the customer's plan.",
      ...inRepository,
      acceptanceCriteria: ["A key over its limit gets 429 with a Retry-After header", "Limits hold across replicas"],
      constraints: ["No more than 1 ms added to a request"],
      maxTotalCostUsd: 10,
      memoryEnabled: true
    },
    limiting,
    (detail) => has("question")(detail) && detail.totalCostUsd > 0.9
  )
  await client.memory.set("limits", {
    key: "clock",
    value: "Tests use the fake clock in test/clock.js, never Date.now()."
  })
  await Promise.all(ready)
  await client.directives.cleanUp("done")
  const { steps } = await client.directives.get("limits")
  const stepId = (name: string) => steps.find((step) => step.name === name)!.id

  /** Every view, by name: its address, and words that it shows once it has loaded. */
  const views: Record<string, [hash: string, words: string]> = {
    home: ["/", "Add rate limiting"],
    inbox: ["/inbox", "Raise the limit"],
    new: ["/new", "Create and start"],
    overview: ["/directives/limits", "fake clock"],
    held: ["/directives/held", "Next action"],
    budget: ["/directives/budget", "Raise the limit"],
    result: ["/directives/done", "reeve/"],
    graph: ["/directives/limits/chain", "Load test"],
    "finished graph": ["/directives/done/chain", "Clean-up"],
    list: ["/directives/limits/chain?view=list", "Load test"],
    log: [`/directives/limits?step=${stepId("Middleware")}`, "return early"],
    "asking step": [`/directives/limits?step=${stepId("Shared store")}&pane=details`, "Share the buckets"],
    diff: [`/directives/limits?step=${stepId("Token bucket")}&pane=diff`, "TokenBucket"],
    events: ["/directives/limits/events", "Question asked"],
    evaluations: ["/directives/red/evaluations", "FIXME"],
    approvals: ["/directives/red/approvals", "row.join"],
    verifiers: ["/directives/red/verifiers", "on the base commit"]
  }
  return { views, stepId }
}

// The routes as the OpenAPI document gives them, and a directive with something behind each path parameter.
import type { Server } from "./support.ts"

interface Route {
  readonly name: string
  readonly method: string
  readonly path: string
  readonly query: Array<string>
  readonly fields: Array<string>
}

interface Shape {
  $ref?: string
  properties?: object
}

interface Operation {
  operationId: string
  parameters: Array<{ name: string; in: string }>
  requestBody?: { content: Record<string, { schema: Shape }> }
}

export async function routesOf({ call }: Server): Promise<Array<Route>> {
  const { paths, components } = (await call("GET", "/openapi.json", { key: null })).body
  const resolve = (shape: Shape = {}): Shape => (shape.$ref ? components.schemas[shape.$ref.split("/").at(-1)!] : shape)
  return Object.entries<Record<string, Operation>>(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId, parameters, requestBody }]) => ({
      name: operationId,
      method: method.toUpperCase(),
      path,
      query: parameters.filter((parameter) => parameter.in === "query").map(({ name }) => name),
      fields: Object.keys(resolve(requestBody?.content["application/json"]?.schema).properties ?? {})
    }))
  )
}

export const fill = (path: string, valueOf: (name: string) => string) =>
  path.replaceAll(/\{(\w+)\}/g, (_, name) => encodeURIComponent(valueOf(name)))

export async function furnish({ working, ann }: Server) {
  const turn = await working({ steps: [{ name: "build" }, { name: "next", dependsOn: ["build"] }] })
  const { id, run, tools } = turn
  await tools.setMemory({ key: "note", value: "private" })
  const params: Record<string, string> = {
    id,
    stepId: "next",
    runId: run.runId,
    key: "note",
    verifierId: (await ann.verifiers.add(id, { command: "true" })).id,
    questionId: (await tools.ask({ question: "Why?", nonBlocking: true })).questionId,
    approvalId: (await tools.requestPermission({ action: "deploy" }, { waitSeconds: 0 })).id
  }
  return { ...turn, params }
}

/** A body that passes each route's schema, where an empty one would not. */
export const bodies: Record<string, object> = {
  createDirective: { goal: "Another" },
  updateDirective: { maxTotalCostUsd: 1000, autonomyLevel: "full_auto" },
  updateGoal: { goal: "Changed" },
  setReconcileMode: { enabled: true },
  addStep: { name: "added" },
  addSteps: { steps: [{ name: "added too" }] },
  updateStep: { taskPlan: "Changed" },
  addVerifier: { command: "false" },
  updateVerifier: { enabled: false },
  askQuestion: { question: "Really?", nonBlocking: true },
  answerQuestion: { response: "Yes" },
  setMemory: { key: "new", value: "v" },
  setMemories: { entries: { other: "v" } },
  updateSupervisor: { enabled: true }
}

/** The routes of a directive's plan: its steps, verifiers and memory. */
import {
  Chain,
  ChainWithSteps,
  Changes,
  ControlOptions,
  DirectiveVerifier,
  Graph,
  MemoryEntry,
  Step,
  StepInput,
  StepUpdate,
  VerifierInput
} from "@reeve/core"
import { delete as del, get, post, put } from "effect/http-api/HttpApiEndpoint"
import * as HttpApiGroup from "effect/http-api/HttpApiGroup"
import { Summary } from "effect/http-api/OpenApi"
import * as Schema from "effect/Schema"
import {
  Deleted,
  DeletedVerifier,
  EntriesBody,
  generation,
  Memories,
  ofDirective,
  ofMemory,
  ofStep,
  ofVerifier,
  page,
  ReplanBody,
  StepsBody
} from "../shapes.ts"

const stepControl = { params: ofStep, payload: ControlOptions, success: Step }

export const plan = HttpApiGroup.make("plan").add(
  get("getChain", "/directives/:id/chain", {
    params: ofDirective,
    query: generation,
    success: ChainWithSteps
  }).annotate(Summary, "Read the plan and its steps."),
  get("getGraph", "/directives/:id/chain/graph", { params: ofDirective, query: generation, success: Graph }).annotate(
    Summary,
    "Read the plan as nodes and edges."
  ),
  post("replan", "/directives/:id/chain/replan", { params: ofDirective, payload: ReplanBody, success: Chain }).annotate(
    Summary,
    "Ask for the next generation of the plan."
  ),
  post("addStep", "/directives/:id/chain/steps", { params: ofDirective, payload: StepInput, success: Step }).annotate(
    Summary,
    "Add a step."
  ),
  post("addSteps", "/directives/:id/chain/steps/batch", {
    params: ofDirective,
    payload: StepsBody,
    success: Schema.Array(Step)
  }).annotate(Summary, "Add steps, all or none."),
  put("updateStep", "/directives/:id/chain/steps/:stepId", {
    params: ofStep,
    payload: StepUpdate,
    success: Step
  }).annotate(Summary, "Edit a step that is not running, evaluating or passed."),
  del("removeStep", "/directives/:id/chain/steps/:stepId", { params: ofStep, success: Deleted }).annotate(
    Summary,
    "Remove a step that no other depends on."
  )
)

export const steps = HttpApiGroup.make("steps").add(
  get("getStep", "/directives/:id/steps/:stepId", { params: ofStep, success: Step }).annotate(Summary, "Read a step."),
  get("getStepDiff", "/directives/:id/steps/:stepId/diff", { params: ofStep, success: Changes }).annotate(
    Summary,
    "Read a step's own changes."
  ),
  post("skipStep", "/directives/:id/steps/:stepId/skip", stepControl).annotate(
    Summary,
    "Skip a step. Its work does not land."
  ),
  post("completeStep", "/directives/:id/steps/:stepId/complete", stepControl).annotate(
    Summary,
    "Pass a step unverified, with whatever is in its workspace."
  ),
  post("failStep", "/directives/:id/steps/:stepId/fail", stepControl).annotate(Summary, "Fail a step."),
  post("retryStep", "/directives/:id/steps/:stepId/retry", stepControl).annotate(
    Summary,
    "Give a blocked or failed step a fresh start. Its agent is told the message."
  ),
  post("stopStep", "/directives/:id/steps/:stepId/stop", stepControl).annotate(
    Summary,
    "Interrupt a step, and block it until it is retried."
  ),
  post("takeOverStep", "/directives/:id/steps/:stepId/take-over", stepControl).annotate(
    Summary,
    "Stop a step so that a person can work in its folder."
  ),
  post("handBackStep", "/directives/:id/steps/:stepId/hand-back", stepControl).annotate(
    Summary,
    "Hand a step back to its agent."
  )
)

export const verifiers = HttpApiGroup.make("verifiers").add(
  get("listVerifiers", "/directives/:id/verifiers", {
    params: ofDirective,
    query: page,
    success: Schema.Array(DirectiveVerifier)
  }).annotate(Summary, "List verifiers, in the order that they run."),
  post("addVerifier", "/directives/:id/verifiers", {
    params: ofDirective,
    payload: VerifierInput,
    success: DirectiveVerifier
  }).annotate(Summary, "Add a verifier."),
  put("updateVerifier", "/directives/:id/verifiers/:verifierId", {
    params: ofVerifier,
    payload: VerifierInput,
    success: DirectiveVerifier
  }).annotate(Summary, "Edit a verifier."),
  del("removeVerifier", "/directives/:id/verifiers/:verifierId", {
    params: ofVerifier,
    success: DeletedVerifier
  }).annotate(Summary, "Remove a verifier."),
  post("detectVerifiers", "/directives/:id/verifiers/auto-detect", {
    params: ofDirective,
    success: Schema.Array(DirectiveVerifier)
  }).annotate(Summary, "Add the checks that the base commit suggests.")
)

export const memory = HttpApiGroup.make("memory").add(
  get("listMemories", "/directives/:id/memories", { params: ofDirective, query: page, success: Memories }).annotate(
    Summary,
    "List a directive's memory."
  ),
  post("setMemory", "/directives/:id/memories", {
    params: ofDirective,
    payload: MemoryEntry,
    success: MemoryEntry
  }).annotate(Summary, "Set one key."),
  del("clearMemories", "/directives/:id/memories", { params: ofDirective, success: Deleted }).annotate(
    Summary,
    "Delete every key."
  ),
  post("setMemories", "/directives/:id/memories/batch", {
    params: ofDirective,
    payload: EntriesBody,
    success: Memories
  }).annotate(Summary, "Set keys, all or none."),
  get("getMemory", "/directives/:id/memories/:key", { params: ofMemory, success: MemoryEntry }).annotate(
    Summary,
    "Read one key."
  ),
  del("deleteMemory", "/directives/:id/memories/:key", { params: ofMemory, success: Deleted }).annotate(
    Summary,
    "Delete one key."
  )
)

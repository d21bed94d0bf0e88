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
import { Description } from "effect/http-api/OpenApi"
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
  }).annotate(Description, "Read the plan and its steps."),
  get("getGraph", "/directives/:id/chain/graph", { params: ofDirective, query: generation, success: Graph }).annotate(
    Description,
    "Read the plan as nodes and edges."
  ),
  post("replan", "/directives/:id/chain/replan", { params: ofDirective, payload: ReplanBody, success: Chain }).annotate(
    Description,
    "Ask for the next generation of the plan."
  ),
  post("addStep", "/directives/:id/chain/steps", { params: ofDirective, payload: StepInput, success: Step }).annotate(
    Description,
    "Add a step."
  ),
  post("addSteps", "/directives/:id/chain/steps/batch", {
    params: ofDirective,
    payload: StepsBody,
    success: Schema.Array(Step)
  }).annotate(Description, "Add steps, all or none."),
  put("updateStep", "/directives/:id/chain/steps/:stepId", {
    params: ofStep,
    payload: StepUpdate,
    success: Step
  }).annotate(Description, "Edit a step that is not running, evaluating or passed."),
  del("removeStep", "/directives/:id/chain/steps/:stepId", { params: ofStep, success: Deleted }).annotate(
    Description,
    "Remove a step that no other depends on."
  )
)

export const steps = HttpApiGroup.make("steps").add(
  get("getStep", "/directives/:id/steps/:stepId", { params: ofStep, success: Step }).annotate(
    Description,
    "Read a step."
  ),
  get("getStepDiff", "/directives/:id/steps/:stepId/diff", { params: ofStep, success: Changes }).annotate(
    Description,
    "Read a step's own changes."
  ),
  post("skipStep", "/directives/:id/steps/:stepId/skip", stepControl).annotate(
    Description,
    "Skip a step. Its work does not land."
  ),
  post("completeStep", "/directives/:id/steps/:stepId/complete", stepControl).annotate(
    Description,
    "Pass a step unverified, with whatever is in its workspace."
  ),
  post("failStep", "/directives/:id/steps/:stepId/fail", stepControl).annotate(Description, "Fail a step."),
  post("retryStep", "/directives/:id/steps/:stepId/retry", stepControl).annotate(
    Description,
    "Give a blocked or failed step a fresh start. Its agent is told the message."
  ),
  post("stopStep", "/directives/:id/steps/:stepId/stop", stepControl).annotate(
    Description,
    "Interrupt a step, and block it until it is retried."
  ),
  post("takeOverStep", "/directives/:id/steps/:stepId/take-over", stepControl).annotate(
    Description,
    "Stop a step so that a person can work in its folder."
  ),
  post("handBackStep", "/directives/:id/steps/:stepId/hand-back", stepControl).annotate(
    Description,
    "Hand a step back to its agent."
  )
)

export const verifiers = HttpApiGroup.make("verifiers").add(
  get("listVerifiers", "/directives/:id/verifiers", {
    params: ofDirective,
    query: page,
    success: Schema.Array(DirectiveVerifier)
  }).annotate(Description, "List verifiers, in the order that they run."),
  post("addVerifier", "/directives/:id/verifiers", {
    params: ofDirective,
    payload: VerifierInput,
    success: DirectiveVerifier
  }).annotate(Description, "Add a verifier."),
  put("updateVerifier", "/directives/:id/verifiers/:verifierId", {
    params: ofVerifier,
    payload: VerifierInput,
    success: DirectiveVerifier
  }).annotate(Description, "Edit a verifier."),
  del("removeVerifier", "/directives/:id/verifiers/:verifierId", {
    params: ofVerifier,
    success: DeletedVerifier
  }).annotate(Description, "Remove a verifier."),
  post("detectVerifiers", "/directives/:id/verifiers/auto-detect", {
    params: ofDirective,
    success: Schema.Array(DirectiveVerifier)
  }).annotate(Description, "Add the checks that the base commit suggests.")
)

export const memory = HttpApiGroup.make("memory").add(
  get("listMemories", "/directives/:id/memories", { params: ofDirective, query: page, success: Memories }).annotate(
    Description,
    "List a directive's memory."
  ),
  post("setMemory", "/directives/:id/memories", {
    params: ofDirective,
    payload: MemoryEntry,
    success: MemoryEntry
  }).annotate(Description, "Set one key."),
  del("clearMemories", "/directives/:id/memories", { params: ofDirective, success: Deleted }).annotate(
    Description,
    "Delete every key."
  ),
  post("setMemories", "/directives/:id/memories/batch", {
    params: ofDirective,
    payload: EntriesBody,
    success: Memories
  }).annotate(Description, "Set keys, all or none."),
  get("getMemory", "/directives/:id/memories/:key", { params: ofMemory, success: MemoryEntry }).annotate(
    Description,
    "Read one key."
  ),
  del("deleteMemory", "/directives/:id/memories/:key", { params: ofMemory, success: Deleted }).annotate(
    Description,
    "Delete one key."
  )
)

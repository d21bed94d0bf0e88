/** The routes that create, steer and follow directives. */
import {
  CleanupReport,
  Directive,
  DirectiveDetail,
  DirectiveInput,
  DirectiveList,
  DirectiveStatus,
  DirectiveUpdate,
  Evaluation,
  Event,
  InboxItem,
  OutputEntry,
  ProgressEntry,
  Run
} from "@reeve/core"
import { delete as del, get, post, put } from "effect/http-api/HttpApiEndpoint"
import * as HttpApiGroup from "effect/http-api/HttpApiGroup"
import { Description } from "effect/http-api/OpenApi"
import * as Schema from "effect/Schema"
import {
  after,
  Archived,
  byStep,
  cursor,
  Deleted,
  GoalBody,
  Identity,
  ofDirective,
  ofRun,
  page,
  Started,
  streamOf,
  SwitchBody,
  wait,
  Waited
} from "../shapes.ts"

const directiveControl = { params: ofDirective, success: Directive }

export const directives = HttpApiGroup.make("directives").add(
  get("listDirectives", "/directives", {
    query: { status: Schema.optional(DirectiveStatus), ...page },
    success: DirectiveList
  }).annotate(Description, "List directives, newest first."),
  post("createDirective", "/directives", { payload: DirectiveInput, success: Directive }).annotate(
    Description,
    "Create a draft from a goal. With steps, it needs no planner."
  ),
  get("getDirective", "/directives/:id", { params: ofDirective, success: DirectiveDetail }).annotate(
    Description,
    "Read a directive with its plan, recent events and all that waits for a person."
  ),
  put("updateDirective", "/directives/:id", {
    params: ofDirective,
    payload: DirectiveUpdate,
    success: Directive
  }).annotate(Description, "Change a directive's settings. A stale version is a conflict."),
  del("archiveDirective", "/directives/:id", { params: ofDirective, success: Archived }).annotate(
    Description,
    "Stop a directive and make it read-only."
  ),
  post("purgeDirective", "/directives/:id/purge", { params: ofDirective, success: Deleted }).annotate(
    Description,
    "Delete an archived directive, with its events and logs."
  ),
  post("startDirective", "/directives/:id/start", { params: ofDirective, success: Started }).annotate(
    Description,
    "Start a draft: plan it, or run the steps that it was given."
  ),
  post("pauseDirective", "/directives/:id/pause", directiveControl).annotate(
    Description,
    "Start nothing new, and let running work finish."
  ),
  post("resumeDirective", "/directives/:id/resume", directiveControl).annotate(
    Description,
    "Carry on after a pause or a stop."
  ),
  post("stopDirective", "/directives/:id/stop", directiveControl).annotate(
    Description,
    "Pause, and interrupt running work after saving it."
  ),
  post("advanceDirective", "/directives/:id/advance", directiveControl).annotate(
    Description,
    "Look at a directive again now. It is never needed for progress."
  ),
  get("waitForDirective", "/directives/:id/wait", {
    params: ofDirective,
    query: { until: Schema.optional(Schema.Literals(["person", "end"])), ...wait },
    success: Waited
  }).annotate(Description, "Wait until a directive ends, or until only a person can move it."),
  put("updateGoal", "/directives/:id/goal", { params: ofDirective, payload: GoalBody, success: Directive }).annotate(
    Description,
    "Change the goal. A directive that has started plans again."
  ),
  post("setReconcileMode", "/directives/:id/reconcile-mode", {
    params: ofDirective,
    payload: SwitchBody,
    success: Directive
  }).annotate(Description, "Turn reconcile mode on or off. While it is on, questions have no deadline."),
  post("cleanUp", "/directives/:id/cleanup-tasks", { params: ofDirective, success: CleanupReport }).annotate(
    Description,
    "Remove the workspaces whose work is in the result."
  ),
  get("getInbox", "/inbox", { query: page, success: Schema.Array(InboxItem) }).annotate(
    Description,
    "List all that waits for the owner, oldest first."
  ),
  get("getCaller", "/caller", { success: Identity }).annotate(Description, "Tell whom the credential stands for.")
)

export const history = HttpApiGroup.make("history").add(
  get("listRuns", "/directives/:id/runs", {
    params: ofDirective,
    query: { ...byStep, ...page },
    success: Schema.Array(Run)
  }).annotate(Description, "List runs, newest first."),
  get("getOutput", "/directives/:id/runs/:runId/output", {
    params: ofRun,
    query: cursor,
    success: Schema.Array(OutputEntry)
  }).annotate(Description, "Read a run's log, oldest first."),
  get("listProgress", "/directives/:id/progress", {
    params: ofDirective,
    query: page,
    success: Schema.Array(ProgressEntry)
  }).annotate(Description, "Read the progress log, newest first."),
  get("listEvaluations", "/directives/:id/evaluations", {
    params: ofDirective,
    query: { ...byStep, ...cursor },
    success: Schema.Array(Evaluation)
  }).annotate(Description, "List evaluations, newest first; with `after`, oldest first."),
  get("listEvents", "/directives/:id/events", {
    params: ofDirective,
    query: cursor,
    success: Schema.Array(Event)
  }).annotate(Description, "List events, newest first; with `after`, oldest first.")
)

export const streams = HttpApiGroup.make("streams").add(
  get("streamOutput", "/directives/:id/runs/:runId/output/stream", {
    params: ofRun,
    query: after,
    success: streamOf(OutputEntry)
  }).annotate(Description, "Follow a run's log from its start, or from `after`, until the run ends."),
  get("streamEvents", "/directives/:id/events/stream", {
    params: ofDirective,
    query: after,
    success: streamOf(Event)
  }).annotate(Description, "Follow a directive's events. `after=0` gives its whole history first."),
  get("streamAllEvents", "/events/stream", { success: streamOf(Event) }).annotate(
    Description,
    "Follow what happens from now on in all of the owner's directives."
  )
)

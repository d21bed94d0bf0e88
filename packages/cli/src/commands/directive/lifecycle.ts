/** The commands that make, read, steer and edit a directive as a whole. */
import { apiAt } from "../../api/Api.ts"
import { connect } from "../../api/connect.ts"
import { usageError } from "../../exit.ts"
import { argument, type Command, command, flag, type Input } from "../../grammar/Command.ts"
import { printJson } from "../../terminal/output.ts"
import { jsonFlag, placeFlags, settingFlags, settingsOf } from "../flags.ts"
import { fieldsOf, onDirective, orNothing } from "./define.ts"

const editable = {
  title: flag.text("TEXT", "Default: the goal's first line"),
  ...settingFlags,
  settings: flag.json("Any other fields, as the HTTP API names them")
}

const bodyOf = (input: Input<typeof editable>): object => ({
  title: input.title,
  ...fieldsOf(input.settings, "--settings"),
  ...settingsOf(input)
})

const create = command({
  summary: "Make a draft directive",
  parameters: {
    goal: argument.required("GOAL", "What is to be done"),
    directiveId: flag.text("ID", "An id of your own, so that creating twice makes one"),
    localPath: flag.path("directory", "The repository, on the server's machine"),
    repositoryUrl: flag.text("URL", "A repository to clone"),
    verify: flag.list("CMD", "A check that the work must pass"),
    ...editable,
    ...jsonFlag,
    ...placeFlags
  },
  examples: ['reeve directive create "Add rate limiting" --local-path . --verify "npm test"'],
  async run(input) {
    const { goal, directiveId: id, localPath, repositoryUrl } = input
    const verifiers = orNothing(input.verify.map((command) => ({ command })))
    const body = { id, goal, localPath, repositoryUrl, verifiers, ...bodyOf(input) }
    printJson(await connect(input, (address) => apiAt(address).call("POST", "/directives", body), { creates: true }))
  }
})

const steer = (action: string, summary: string): Command =>
  onDirective({ summary, parameters: {}, call: (api, directive) => api.call("POST", `${directive}/${action}`) })

export const lifecycle: Readonly<Record<string, Command>> = {
  create,
  status: onDirective({
    summary: "Show the directive, its steps and what it waits for",
    parameters: {},
    call: (api, directive) => api.call("GET", directive)
  }),
  start: steer("start", "Start a draft"),
  pause: steer("pause", "Start nothing new, and let running work finish"),
  resume: steer("resume", "Go on after a pause or a stop"),
  stop: steer("stop", "Pause, and interrupt running work after saving it"),
  advance: steer("advance", "Look at the directive again now"),
  "update-goal": onDirective({
    summary: "Change the goal, which makes a new plan",
    parameters: { goal: argument.required("GOAL", "The new goal") },
    call: (api, directive, { goal }) => api.call("PUT", `${directive}/goal`, { goal })
  }),
  update: onDirective({
    summary: "Change settings, or record the pull request",
    parameters: { prUrl: flag.text("URL", "The pull request"), prBranch: flag.text("NAME", "Its branch"), ...editable },
    examples: ["reeve directive update --pr-url https://github.com/acme/shop/pull/7 --pr-branch rate-limit"],
    call(api, directive, input) {
      const body = { prUrl: input.prUrl, prBranch: input.prBranch, ...bodyOf(input) }
      if (JSON.stringify(body) === "{}") {
        throw usageError("Nothing is to be changed. See reeve directive update --help.")
      }
      return api.call("PUT", directive, body)
    }
  })
}

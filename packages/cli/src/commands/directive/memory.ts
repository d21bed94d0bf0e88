/** The commands on a directive's memory. */
import { route } from "../../api/Api.ts"
import { usageError } from "../../exit.ts"
import { argument, type Command, flag } from "../../grammar/Command.ts"
import { fieldsOf, onDirective } from "./define.ts"

const key = argument.required("KEY", "The entry's name")

export const memory: Readonly<Record<string, Command>> = {
  "memory-set": onDirective({
    summary: "Keep a value for later steps",
    parameters: { key, value: argument.required("VALUE", "Any text") },
    examples: ['reeve directive memory-set schema "Users are in the accounts table"'],
    call: (api, directive, input) => api.call("POST", `${directive}/memories`, { key: input.key, value: input.value })
  }),
  "memory-get": onDirective({
    summary: "Read one entry",
    parameters: { key },
    call: (api, directive, input) => api.call("GET", directive + route`/memories/${input.key}`)
  }),
  "memory-list": onDirective({
    summary: "Read every entry",
    parameters: {},
    call: (api, directive) => api.call("GET", `${directive}/memories`)
  }),
  "memory-delete": onDirective({
    summary: "Delete one entry",
    parameters: { key },
    call: (api, directive, input) => api.call("DELETE", directive + route`/memories/${input.key}`)
  }),
  "memory-clear": onDirective({
    summary: "Delete every entry",
    parameters: {},
    call: (api, directive) => api.call("DELETE", `${directive}/memories`)
  }),
  "memory-batch-set": onDirective({
    summary: "Keep several values, all or none",
    parameters: { json: flag.json("An object of keys and values") },
    examples: [`reeve directive memory-batch-set --json '{"port": "8080", "framework": "Hono"}'`],
    call(api, directive, { json }) {
      if (json === undefined) throw usageError("--json is missing. Give the entries as a JSON object.")
      return api.call("POST", `${directive}/memories/batch`, { entries: fieldsOf(json, "--json") })
    }
  })
}

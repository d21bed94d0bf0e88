/** The wire format of OpenAI's Responses API. A tool in a namespace is known to scripts as `namespace.name`. */
import { randomUUID } from "node:crypto"
import { type Api, type Content, type Message, textOf, usage } from "./conversation.ts"

interface Tool {
  type: string
  name?: string
  tools?: Array<Tool>
}

interface Body {
  instructions?: string
  tools?: Array<Tool>
  input: Array<{
    type?: string
    role?: string
    content?: Content
    output?: Content
    arguments?: string
    tools?: Array<Tool>
  }>
}

const errors: Record<number, object> = {
  400: { type: "invalid_request_error", message: "The request is malformed." },
  401: { type: "invalid_request_error", code: "invalid_api_key", message: "Incorrect API key provided." },
  429: { type: "requests", code: "rate_limit_exceeded", message: "Rate limit reached." }
}

const namesOf = ({ type, name = type, tools }: Tool): Array<string> =>
  tools ? tools.map((inner) => `${name}.${inner.name}`) : [name]

export const openai: Api = {
  read(body) {
    const { instructions = "", tools = [], input } = body as Body
    const said = input.map(({ role, content, output, ...item }): Message => {
      if (output !== undefined) return { role: "tool", text: textOf(output) }
      if (role === undefined) return { role: "assistant", text: item.arguments ?? "" }
      return { role: role === "user" || role === "assistant" ? role : "system", text: textOf(content) }
    })
    const found = input.flatMap((item) => item.tools ?? [])
    return { messages: [{ role: "system", text: instructions }, ...said], tools: [...tools, ...found].flatMap(namesOf) }
  },

  events({ text, calls = [] }) {
    const id = `resp_${randomUUID()}`
    const items = [
      ...(text === undefined
        ? []
        : [{ type: "message", id: `msg_${id}`, role: "assistant", content: [{ type: "output_text", text }] }]),
      ...calls.map(({ name, input }) => ({
        call_id: `call_${randomUUID()}`,
        ...(name.includes(".") ? { namespace: name.split(".")[0], name: name.split(".")[1] } : { name }),
        ...(typeof input === "string"
          ? { type: "custom_tool_call", input }
          : { type: "function_call", arguments: JSON.stringify(input) })
      }))
    ]
    const used = { input_tokens: usage.input, output_tokens: usage.output, total_tokens: usage.input + usage.output }
    return [
      { type: "response.created", response: { id } },
      ...items.map((item, output_index) => ({ type: "response.output_item.done", output_index, item })),
      { type: "response.completed", response: { id, usage: used } }
    ]
  },

  error: ({ status, error }) => ({
    error: { type: "server_error", message: "The server had an error.", ...errors[status], ...error }
  })
}

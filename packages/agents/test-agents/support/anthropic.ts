/** The wire format of Anthropic's Messages API. */
import { randomUUID } from "node:crypto"
import { type Api, type Content, type Message, textOf, usage } from "./conversation.ts"

interface Body {
  system?: Content
  tools?: Array<{ name: string }>
  messages: Array<{
    role: Message["role"]
    content: string | Array<{ type: string; text?: string; content?: Content; input?: unknown }>
  }>
}

const errors: Record<number, object> = {
  400: { type: "invalid_request_error", message: "The request is malformed." },
  401: { type: "authentication_error", message: "invalid x-api-key" },
  429: { type: "rate_limit_error", message: "This request would exceed your organization's rate limit." }
}

export const anthropic: Api = {
  read(body) {
    const { system, tools = [], messages } = body as Body
    const said = messages.flatMap(({ role, content }): Array<Message> =>
      typeof content === "string"
        ? [{ role, text: content }]
        : content.map((block) =>
            block.type === "tool_result"
              ? { role: "tool", text: textOf(block.content) }
              : { role, text: block.text ?? JSON.stringify(block.input ?? "") }
          )
    )
    return { messages: [{ role: "system", text: textOf(system) }, ...said], tools: tools.map(({ name }) => name) }
  },

  events({ text, calls = [] }, { body }) {
    const id = (prefix: string) => `${prefix}_${randomUUID().replaceAll("-", "")}`
    const blocks = [
      ...(text === undefined ? [] : [{ start: { type: "text", text: "" }, delta: { type: "text_delta", text } }]),
      ...calls.map(({ name, input }) => ({
        start: { type: "tool_use", id: id("toolu"), name, input: {} },
        delta: { type: "input_json_delta", partial_json: JSON.stringify(input) }
      }))
    ]
    const message = { id: id("msg"), type: "message", role: "assistant", model: body.model, content: [] }
    return [
      { type: "message_start", message: { ...message, usage: { input_tokens: usage.input, output_tokens: 1 } } },
      ...blocks.flatMap(({ start, delta }, index) => [
        { type: "content_block_start", index, content_block: start },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index }
      ]),
      {
        type: "message_delta",
        delta: { stop_reason: calls.length > 0 ? "tool_use" : "end_turn", stop_sequence: null },
        usage: { output_tokens: usage.output }
      },
      { type: "message_stop" }
    ]
  },

  error: ({ status, error }) => ({
    type: "error",
    error: { type: "api_error", message: "Internal server error", ...errors[status], ...error }
  })
}

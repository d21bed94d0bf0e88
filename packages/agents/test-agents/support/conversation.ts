/** What a model's script sees and returns, whichever API the agent speaks. */
import type { IncomingHttpHeaders } from "node:http"

export interface Message {
  readonly role: "system" | "user" | "assistant" | "tool"
  readonly text: string
}

interface Request {
  readonly messages: ReadonlyArray<Message>
  /** The names of the tools on offer. */
  readonly tools: ReadonlyArray<string>
}

export interface Conversation extends Request {
  /** What the user said last, with whatever the agent added to it. */
  readonly prompt: string
  /** The results of the tools called since then, oldest first. Its length says how far the turn has got. */
  readonly results: ReadonlyArray<string>
  readonly body: Record<string, unknown>
  readonly headers: IncomingHttpHeaders
}

export interface Call {
  /** In full, as in `Conversation.tools`. */
  readonly name: string
  readonly input: unknown
}

interface Answer {
  readonly text?: string
  readonly calls?: ReadonlyArray<Call>
}

interface Refusal {
  readonly status: number
  /** Fields of the body's `error`, over the API's usual ones for that status. */
  readonly error?: Record<string, unknown>
  readonly headers?: Record<string, string>
}

export type Reply = Answer | Refusal
export type Script = (conversation: Conversation) => Reply | Promise<Reply>

export interface Api {
  read(body: unknown): Request
  events(answer: Answer, conversation: Conversation): ReadonlyArray<{ type: string } & Record<string, unknown>>
  error(refusal: Refusal): unknown
}

/** What every answer claims to have used. */
export const usage = { input: 1000, output: 100 }

export type Content = string | ReadonlyArray<{ readonly text?: string }>

export const textOf = (content: Content = "") =>
  typeof content === "string" ? content : content.map((part) => part.text ?? "").join("\n")

/** Agents add notes of their own to tool results, in the user's name. */
const isNote = ({ text }: Message) => /^\s*<system-reminder>[^]*<\/system-reminder>\s*$/.test(text)

export function conversationOf(request: Request, body: Conversation["body"], headers: IncomingHttpHeaders) {
  const { messages } = request
  const last = messages.findLastIndex((message) => message.role === "user" && !isNote(message))
  const first = messages.findLastIndex(({ role }, index) => index < last && (role === "assistant" || role === "tool"))
  const texts = (from: number, role: Message["role"]) =>
    messages.slice(from).flatMap((message) => (message.role === role ? [message.text] : []))
  return { ...request, prompt: texts(first + 1, "user").join("\n"), results: texts(last + 1, "tool"), body, headers }
}

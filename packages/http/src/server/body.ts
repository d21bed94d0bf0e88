/** Reads a request's body as JSON, whatever its `Content-Type`, within the limits on size and nesting. */
import { IncomingMessage } from "node:http"
import { InvalidInput, LimitExceeded, limits } from "@reeve/core"
import * as ByteSize from "effect/ByteSize"
import * as Effect from "effect/Effect"
import { type HttpServerRequest, MaxBodySize } from "effect/http/HttpServerRequest"

const utf8 = new TextDecoder("utf-8", { fatal: true })

const tooLarge = (): LimitExceeded =>
  new LimitExceeded({ message: `The body is longer than the limit of ${limits.requestBytes / 1024 / 1024} MiB.` })

const tooDeep = (): InvalidInput =>
  new InvalidInput({ message: `The body is nested deeper than the limit of ${limits.jsonDepth}.` })

const byteOf = (character: string): number => character.charCodeAt(0)
const [quote, backslash, openList, closeList, openObject, closeObject] = ['"', "\\", "[", "]", "{", "}"].map(byteOf)

/** It scans the bytes, so that nothing is built for a body that is refused. */
function isTooDeep(bytes: Uint8Array): boolean {
  let depth = 0
  let inText = false
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index]
    if (byte === quote) inText = !inText
    else if (inText) index += byte === backslash ? 1 : 0
    else if (byte === closeList || byte === closeObject) depth--
    else if ((byte === openList || byte === openObject) && ++depth > limits.jsonDepth) return true
  }
  return false
}

function parse(bytes: Uint8Array): Effect.Effect<unknown, InvalidInput> {
  if (isTooDeep(bytes)) return Effect.fail(tooDeep())
  return Effect.try({
    try: (): unknown => JSON.parse(utf8.decode(bytes).trim() || "null"),
    catch: (thrown) => new InvalidInput({ message: `The body is not valid JSON: ${(thrown as Error).message}` })
  })
}

/** Middleware such as `express.json()` uses up the stream, and leaves what it made of it in `body`. */
function readAgain({ body, headers }: IncomingMessage & { body?: unknown }): Effect.Effect<Uint8Array, InvalidInput> {
  if (body instanceof Uint8Array) return Effect.succeed(body)
  if (typeof body === "string") return Effect.succeed(Buffer.from(body))
  if (headers["content-length"] === "0") return Effect.succeed(Buffer.alloc(0))
  const refusal = (): InvalidInput =>
    new InvalidInput({
      message: "The host's middleware read the body and left no JSON to use. Send Content-Type: application/json."
    })
  if (body === undefined || !/json/i.test(headers["content-type"] ?? "")) return Effect.fail(refusal())
  // Only a value too deep for the stack makes this throw.
  return Effect.try({ try: () => Buffer.from(JSON.stringify(body)), catch: tooDeep })
}

/** Null when there is none. */
export function readJson(request: HttpServerRequest): Effect.Effect<unknown, InvalidInput | LimitExceeded> {
  if (Number(request.headers["content-length"]) > limits.requestBytes) return Effect.fail(tooLarge())
  const { source } = request
  if (source instanceof IncomingMessage && source.readableEnded) {
    return readAgain(source).pipe(
      Effect.filterOrFail(({ length }) => length <= limits.requestBytes, tooLarge),
      Effect.flatMap(parse)
    )
  }
  return request.arrayBuffer.pipe(
    Effect.provideService(MaxBodySize, ByteSize.bytes(limits.requestBytes)),
    Effect.mapError(({ reason }) =>
      reason._tag === "RequestParseError" && reason.reason === "BodyTooLarge"
        ? tooLarge()
        : new InvalidInput({ message: "The body could not be read." })
    ),
    Effect.flatMap((buffer) => parse(new Uint8Array(buffer)))
  )
}

/** Reads a request's body as JSON, whatever its `Content-Type`, within the limits on size and nesting. */
import { InvalidInput, LimitExceeded, limits } from "@reeve/core"
import * as ByteSize from "effect/ByteSize"
import * as Effect from "effect/Effect"
import { type HttpServerRequest, MaxBodySize } from "effect/http/HttpServerRequest"

const utf8 = new TextDecoder("utf-8", { fatal: true })

const tooLarge = (): LimitExceeded =>
  new LimitExceeded({ message: `The body is longer than the limit of ${limits.requestBytes / 1024 / 1024} MiB.` })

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
  if (isTooDeep(bytes))
    return Effect.fail(
      new InvalidInput({ message: `The body is nested deeper than the limit of ${limits.jsonDepth}.` })
    )
  return Effect.try({
    try: (): unknown => JSON.parse(utf8.decode(bytes).trim() || "null"),
    catch: (thrown) => new InvalidInput({ message: `The body is not valid JSON: ${(thrown as Error).message}` })
  })
}

/** Null when there is none. */
export function readJson(request: HttpServerRequest): Effect.Effect<unknown, InvalidInput | LimitExceeded> {
  if (Number(request.headers["content-length"]) > limits.requestBytes) return Effect.fail(tooLarge())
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

/** The two ends of a stream of JSON messages, carried in pieces that fit a Temporal payload and may arrive twice. */
import type * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import type { Piece } from "./protocol.ts"

/** At three bytes a character this stays under 512 KiB, where Temporal starts to warn. It refuses 2 MiB. */
export const pieceCharacters = 160 * 1024

export class Outbox<Message> {
  #offset = 0
  #text = ""
  readonly #filled = Latch.makeUnsafe(false)
  readonly #emptied = Latch.makeUnsafe(true)

  /** Waits until there is something to send. */
  readonly filled: Effect.Effect<void> = this.#filled.await
  /** Waits until all has arrived. */
  readonly emptied: Effect.Effect<void> = this.#emptied.await

  /** The number of characters ever written. */
  get written(): number {
    return this.#offset + this.#text.length
  }

  write(message: Message): void {
    this.#text += `${JSON.stringify(message)}\n`
    this.#emptied.closeUnsafe()
    this.#filled.openUnsafe()
  }

  /** The first piece that is not known to have arrived. */
  next(): Piece {
    return { offset: this.#offset, text: this.#text.slice(0, pieceCharacters) }
  }

  /** Forgets all that comes before `offset`. */
  arrived(offset: number): void {
    if (offset <= this.#offset) return
    this.#text = this.#text.slice(offset - this.#offset)
    this.#offset = offset
    if (this.#text !== "") return
    this.#filled.closeUnsafe()
    this.#emptied.openUnsafe()
  }
}

export class Inbox<Message> {
  /** Where the next piece should start. */
  offset = 0
  #unfinished = ""

  /** The messages that a piece completes. */
  read({ offset, text }: Piece): Array<Message> {
    const fresh = text.slice(this.offset - offset)
    this.offset += fresh.length
    const lines = fresh.split("\n")
    lines[0] = this.#unfinished + lines[0]
    this.#unfinished = lines.pop() ?? ""
    return lines.map((line) => JSON.parse(line) as Message)
  }
}

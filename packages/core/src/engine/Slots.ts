/** The process's slots, and the fair order in which directives get them: by owner in turn, then by directive in turn. */
import type { Cell } from "./Cell.ts"

export class Slots {
  free: number
  /** The slots that other processes had free when the lease was last renewed. */
  freeElsewhere = 0
  /** How many more waiting directives may be let go for them to claim. */
  toShed = 0
  readonly #hungry = new Map<string, Set<Cell>>()

  constructor(concurrency: number) {
    this.free = concurrency
  }

  get canServe(): boolean {
    return this.free > 0 && this.#hungry.size > 0
  }

  /** Puts a directive in line, unless it is already. */
  want(cell: Cell, ownerId: string): void {
    this.#hungry.getOrInsertComputed(ownerId, () => new Set()).add(cell)
  }

  /** The directives in line. */
  *waiting(): Iterable<Cell> {
    for (const cells of this.#hungry.values()) yield* cells
  }

  /** Whether there is a slot for every step in line, so that their order cannot matter. */
  get suffice(): boolean {
    let left = this.free
    for (const { state } of this.waiting()) if ((left -= state?.index.queued ?? 0) < 0) return false
    return true
  }

  /** Takes the next directive out of the line, and sends its owner to the back. */
  next(): Cell | undefined {
    for (const [ownerId, cells] of this.#hungry) {
      for (const cell of cells) {
        cells.delete(cell)
        if (cells.size === 0 || this.#hungry.size > 1) this.#hungry.delete(ownerId)
        if (cells.size > 0) this.#hungry.set(ownerId, cells)
        return cell
      }
    }
    return undefined
  }
}

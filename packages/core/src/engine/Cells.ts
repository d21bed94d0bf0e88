/** The directives in memory: all that are in use, and a bounded number of those most recently used. */
import { type Cell, newCell } from "./Cell.ts"

const idleWeight = 4_000_000
const cellWeight = 1_500

export class Cells {
  readonly #inUse = new Map<string, Cell>()
  /** Least recently used first. */
  readonly #idle = new Map<string, Cell>()
  #idleWeight = 0

  find(id: string): Cell | undefined {
    return this.#inUse.get(id) ?? this.#idle.get(id)
  }

  inUse(): Iterable<Cell> {
    return this.#inUse.values()
  }

  /** The directive's cell, which stays in memory until it is released. */
  take(id: string): Cell {
    let cell = this.#inUse.get(id)
    if (cell) return cell
    cell = this.#idle.get(id) ?? newCell(id)
    this.#forget(cell)
    this.#inUse.set(id, cell)
    return cell
  }

  /** The latest is kept whatever its size, since one call on a directive is usually followed by another. */
  release(cell: Cell): void {
    if (this.#inUse.get(cell.id) !== cell) return
    this.#inUse.delete(cell.id)
    if (cell.state === null) return
    if (this.#idleWeight > idleWeight) {
      for (const old of this.#idle.values()) {
        this.#forget(old)
        if (this.#idleWeight <= idleWeight * 0.9) break
      }
    }
    this.#idle.set(cell.id, cell)
    this.#idleWeight += cell.weight + cellWeight
  }

  #forget(cell: Cell): void {
    if (this.#idle.delete(cell.id)) this.#idleWeight -= cell.weight + cellWeight
  }
}

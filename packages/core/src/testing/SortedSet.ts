/** Values kept in order, in short chunks, so that adding or deleting one moves few others. */

const chunkLength = 512

/** The index of the first value that `reached` holds for, or the length. It must hold for every later value too. */
export function firstIndex<A>(values: ReadonlyArray<A>, reached: (value: A) => boolean): number {
  let low = 0
  let high = values.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if (reached(values[middle] as A)) high = middle
    else low = middle + 1
  }
  return low
}

/** A value's place in the order must not change while it is in the set, and no two values may tie. */
export class SortedSet<A> {
  readonly #chunks: Array<Array<A>> = []
  readonly #order: (left: A, right: A) => number

  constructor(order: (left: A, right: A) => number) {
    this.#order = order
  }

  get isEmpty(): boolean {
    return this.#chunks.length === 0
  }

  add(value: A): void {
    const { chunk, place, index } = this.#locate((other) => this.#order(other, value) >= 0)
    chunk.splice(index, 0, value)
    if (this.isEmpty) this.#chunks.push(chunk)
    else if (chunk.length > chunkLength) this.#chunks.splice(place + 1, 0, chunk.splice(chunkLength / 2))
  }

  delete(value: A): void {
    const { chunk, place, index } = this.#locate((other) => this.#order(other, value) >= 0)
    if (chunk[index] !== value) return
    chunk.splice(index, 1)
    if (chunk.length === 0) this.#chunks.splice(place, 1)
  }

  /** The first value that `reached` holds for. It must hold for every later value too. */
  find(reached: (value: A) => boolean): A | undefined {
    const { chunk, index } = this.#locate(reached)
    return chunk[index]
  }

  *values(): Generator<A, undefined> {
    for (const chunk of this.#chunks) yield* chunk
  }

  #locate(reached: (value: A) => boolean): { chunk: Array<A>; place: number; index: number } {
    const found = firstIndex(this.#chunks, (chunk) => reached(chunk.at(-1) as A))
    const place = Math.min(found, this.#chunks.length - 1)
    const chunk = this.#chunks[place] ?? []
    return { chunk, place, index: firstIndex(chunk, reached) }
  }
}

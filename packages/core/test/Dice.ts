// Seeded chance, so that a seed replays a whole run.
export class Dice {
  #state: number
  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1)
  }
  /** Mulberry32. */
  next() {
    let mixed = (this.#state += 0x6d2b79f5)
    mixed = Math.imul(mixed ^ (mixed >>> 15), mixed | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32
  }
  chance(probability: number) {
    return this.next() < probability
  }
  between(least: number, most: number) {
    return least + Math.floor(this.next() * (most - least + 1))
  }
  pick<const A>(items: ReadonlyArray<A>) {
    return items[this.between(0, items.length - 1)]!
  }
  some<A>(items: ReadonlyArray<A>, each: number) {
    return items.filter(() => this.chance(each))
  }
}

/** A binary heap whose items can be moved and removed. The lowest priority comes first. */

interface Slot<A> {
  readonly item: A
  priority: number
  position: number
}

export class PriorityQueue<A> {
  readonly #heap: Array<Slot<A>> = []
  readonly #slots = new Map<A, Slot<A>>()

  get size(): number {
    return this.#heap.length
  }

  peek(): { readonly item: A; readonly priority: number } | undefined {
    return this.#heap[0]
  }

  items(): Array<A> {
    return [...this.#slots.keys()]
  }

  /** Adds or moves the item. A null priority removes it. */
  set(item: A, priority: number | null): void {
    let slot = this.#heap.length === 0 ? undefined : this.#slots.get(item)
    if (priority === null) {
      if (slot) this.#remove(slot)
      return
    }
    if (slot?.priority === priority) return
    if (slot) slot.priority = priority
    else {
      slot = { item, priority, position: this.#heap.length }
      this.#heap.push(slot)
      this.#slots.set(item, slot)
    }
    this.#settle(slot)
  }

  #remove(slot: Slot<A>): void {
    this.#slots.delete(slot.item)
    const last = this.#heap.pop()
    if (last === undefined || last === slot) return
    last.position = slot.position
    this.#heap[last.position] = last
    this.#settle(last)
  }

  #settle(slot: Slot<A>): void {
    const heap = this.#heap
    for (;;) {
      const parent = slot.position > 0 ? heap[(slot.position - 1) >> 1] : undefined
      const left = heap[slot.position * 2 + 1]
      const right = heap[slot.position * 2 + 2]
      const child = left && right && right.priority < left.priority ? right : left
      if (parent && parent.priority > slot.priority) this.#swap(slot, parent)
      else if (child && child.priority < slot.priority) this.#swap(slot, child)
      else return
    }
  }

  #swap(one: Slot<A>, other: Slot<A>): void {
    const { position } = one
    one.position = other.position
    other.position = position
    this.#heap[one.position] = one
    this.#heap[position] = other
  }
}

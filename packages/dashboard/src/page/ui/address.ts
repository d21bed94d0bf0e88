/** What a view shows is kept in the query of its address, so that every view can be linked to. */
import { type To, useLocation } from "react-router"

export interface Address {
  readonly query: URLSearchParams
  /** This address with some parameters set, or removed by null. */
  readonly changed: (changes: Readonly<Record<string, string | null>>) => To
}

export function useAddress(): Address {
  const { search } = useLocation()
  return {
    query: new URLSearchParams(search),
    changed(changes) {
      const query = new URLSearchParams(search)
      for (const [name, value] of Object.entries(changes)) {
        if (value === null) query.delete(name)
        else query.set(name, value)
      }
      return { search: `?${query.toString()}` }
    }
  }
}

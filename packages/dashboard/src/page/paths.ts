/** The page's addresses. */

export const directivePath = (id: string): string => `/directives/${encodeURIComponent(id)}`

/** The tab that shows each thing that a link can name. */
export const tabOf = { question: "overview", approval: "approvals", step: "chain" } as const

export const pathTo = (directiveId: string, kind: keyof typeof tabOf, id: string): string =>
  `${directivePath(directiveId)}/${tabOf[kind]}?${kind}=${encodeURIComponent(id)}`

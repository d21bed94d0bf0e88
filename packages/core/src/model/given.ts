/** Applying a partial update, in which `undefined` means "leave it as it is". */

export const withGiven = <A extends object>(
  base: A,
  changes: { readonly [K in keyof A]?: A[K] | undefined } = {}
): A => ({
  ...base,
  ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined))
})

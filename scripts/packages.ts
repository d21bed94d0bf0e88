// The workspace's packages, for the scripts that build and check them.
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"

export const root: string = join(import.meta.dirname, "..")

interface Manifest {
  readonly name: string
  readonly files: ReadonlyArray<string>
  readonly bin?: Record<string, string>
  readonly exports?: Record<string, { readonly "reeve-source": string }>
  readonly dependencies?: Record<string, string>
  readonly peerDependencies?: Record<string, string>
  readonly devDependencies?: Record<string, string>
}

export interface Package {
  readonly folder: string
  readonly manifest: Manifest
}

export const hasPage = ({ folder }: Package): boolean => existsSync(join(folder, "vite.config.ts"))

/** Every package, each after those that it needs to build. */
export function readPackages(): Array<Package> {
  const all = readdirSync(join(root, "packages")).map((name): Package => {
    const folder = join(root, "packages", name)
    return { folder, manifest: JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Manifest }
  })
  const ordered = new Set<Package>()
  const visit = (item: Package): void => {
    const { bin, dependencies, devDependencies } = item.manifest
    const isBundled = bin !== undefined || hasPage(item)
    const needs = { "@reeve/core": "", ...dependencies, ...(isBundled && devDependencies) }
    for (const other of all) if (other !== item && other.manifest.name in needs) visit(other)
    ordered.add(item)
  }
  all.forEach(visit)
  return [...ordered]
}

// The TypeScript samples in the README and the manual, and a project to try them in.
import { existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { readPackages, root } from "./packages.ts"

export const samplesIn = (page: string): Array<string> =>
  [...readFileSync(join(root, page), "utf8").matchAll(/^```ts\n(.*?)^```$/gms)].map(([, code]) => code ?? "")

export const pages = (): Array<string> =>
  globSync(["*.md", "docs/*.md", "{packages,examples}/*/README.md"], { cwd: root })

/** The settings of a user's strict project. */
export function writeProject(folder: string): void {
  const compilerOptions = {
    target: "esnext",
    module: "nodenext",
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    types: ["node"]
  }
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }))
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }))
}

/** A new project in which the built packages, and whatever they and the examples depend on, can be imported. */
export function linkedProject(): string {
  const folder = mkdtempSync(join(tmpdir(), "reeve-samples-"))
  writeProject(folder)
  const link = (name: string, target: string): void => {
    const path = join(folder, "node_modules", name)
    mkdirSync(dirname(path), { recursive: true })
    if (!existsSync(path)) symlinkSync(target, path)
  }
  for (const { folder: target, manifest } of readPackages()) link(manifest.name, target)
  for (const path of globSync("{.,packages/*,examples/*}/node_modules/{[a-z]*,@*/*}", { cwd: root })) {
    link(path.split("node_modules/")[1] ?? "", join(root, path))
  }
  return folder
}

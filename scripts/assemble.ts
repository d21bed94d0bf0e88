// An install from git gets one package, `reeve`. This copies the built packages into it, so `@reeve/x` becomes `reeve/x`.
import { cpSync, globSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { basename, join } from "node:path"
import { readPackages, root } from "./packages.ts"

const target = join(root, "dist")
rmSync(target, { recursive: true, force: true })
for (const { folder, manifest } of readPackages()) {
  for (const name of manifest.files) {
    cpSync(join(folder, name), join(target, basename(folder), name), { recursive: true })
  }
}
for (const file of globSync(join(target, "**/*.{js,d.ts}"))) {
  writeFileSync(file, readFileSync(file, "utf8").replaceAll(/((?:from|import) ?\(?")@reeve\//g, "$1reeve/"))
}

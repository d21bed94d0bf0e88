// Builds each package whose inputs changed: JavaScript with tsup, declarations with tsc, the page with Vite.
import { execFileSync } from "node:child_process"
import { createHash } from "node:crypto"
import { cpSync, existsSync, globSync, readFileSync, statSync, writeFileSync } from "node:fs"
import { join, relative } from "node:path"
import { build, type Options } from "tsup"
import { hasPage, readPackages, root, type Package } from "./packages.ts"

const common: Options = {
  format: "esm",
  target: "node26",
  clean: true,
  silent: true,
  config: false,
  splitting: true,
  removeNodeProtocol: false,
  tsconfig: join(root, "tsconfig.base.json")
}

/** The runners start this as a program, and look for it beside the bundle that holds them. */
const guard = join(root, "packages/agents/src/process/guard.ts")

async function buildLibrary({ folder, manifest }: Package): Promise<void> {
  const sources = Object.values(manifest.exports ?? {}).map((target) => join(folder, target["reeve-source"]))
  const entry = {
    ...Object.fromEntries(sources.map((file) => [relative(join(folder, "src"), file).replace(/\.ts$/, ""), file])),
    ...(guard.startsWith(join(folder, "src")) && { guard })
  }
  await build({ ...common, entry, outDir: join(folder, "dist"), sourcemap: true, external: [/^[^./]/] })
  execFileSync("tsc", ["--project", join(folder, "tsconfig.build.json"), "--noCheck"], { stdio: ["ignore", 2, 2] })
}

function buildPage({ folder }: Package): void {
  // Under a test runner's NODE_ENV, Vite would bundle React's development build.
  const env = { ...process.env, NODE_ENV: "production" }
  execFileSync(join(folder, "node_modules/.bin/vite"), ["build"], { cwd: folder, env, stdio: ["ignore", 2, 2] })
}

/** The command is bundled with all that it imports, which is what lets it start quickly. */
async function buildCommand({ folder }: Package): Promise<void> {
  await build({
    ...common,
    entry: { bin: join(folder, "src/bin.ts"), guard },
    outDir: join(folder, "dist"),
    // Temporal's SDK has native parts, and is installed only by those who use it.
    noExternal: [/^(?!@temporalio\/)/],
    external: [/^@temporalio\//],
    banner: {
      js: 'import { createRequire as require$ } from "node:module"; const require = require$(import.meta.url);'
    }
  })
  // The bundled `staticFiles` looks for the page beside it.
  cpSync(join(root, "packages/dashboard/dist/page"), join(folder, "dist/page"), { recursive: true })
}

// Packages come in dependency order, and each stamp covers the packages before it.
const inputs = createHash("sha256").update(readFileSync(join(root, "pnpm-lock.yaml")))
inputs.update(readFileSync(import.meta.filename))
for (const item of readPackages()) {
  for (const file of globSync([join(item.folder, "src/**"), join(item.folder, "*.{json,ts}")]).toSorted()) {
    if (statSync(file).isFile()) inputs.update(file).update(readFileSync(file))
  }
  const stamp = join(item.folder, "dist/.inputs")
  const digest = inputs.copy().digest("hex")
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) continue
  console.error(`Building ${item.manifest.name}`)
  await (item.manifest.bin ? buildCommand(item) : buildLibrary(item))
  if (hasPage(item)) buildPage(item)
  writeFileSync(stamp, digest)
}

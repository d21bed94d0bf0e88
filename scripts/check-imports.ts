// Fails when a source file imports against the architecture.
import { globSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { importsIn, violation } from "./import-rules.ts"
import { root } from "./packages.ts"

const files = globSync("packages/*/src/**/*.{ts,tsx}", { cwd: root })
const faults = files.flatMap((file) =>
  importsIn(readFileSync(join(root, file), "utf8")).flatMap((specifier) => {
    const why = violation(file, specifier)
    return why === null ? [] : [`${file} imports "${specifier}": ${why}.`]
  })
)
console.log(faults.length > 0 ? faults.join("\n") : `The imports of ${files.length} files follow the architecture.`)
process.exitCode = faults.length > 0 ? 1 : 0

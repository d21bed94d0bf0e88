// npm runs this when it installs Reeve from git. pnpm runs it too, in the middle of the very set-up that a build needs.
import { execFileSync } from "node:child_process"

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  for (const script of ["build", "assemble"]) {
    execFileSync(process.execPath, ["scripts/toolchain.mjs", "node", `scripts/${script}.ts`], { stdio: "inherit" })
  }
}

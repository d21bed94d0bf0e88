/** `reeve completions`: a script that completes commands and flags in a shell. */
import { usageError } from "../exit.ts"
import { argument, command } from "../grammar/Command.ts"

const shells = ["bash", "zsh", "fish"] as const

export default command({
  summary: "Print a completion script for a shell",
  parameters: { shell: { ...argument.required("SHELL", shells.join(", ")), choices: shells } },
  examples: ["source <(reeve completions bash)", "reeve completions fish > ~/.config/fish/completions/reeve.fish"],
  async run(input, root) {
    const shell = shells.find((known) => known === input.shell)
    if (shell === undefined) throw usageError(`SHELL must be one of ${shells.join(", ")}, but is "${input.shell}".`)
    const { completionScript } = await import("../grammar/completions.ts")
    process.stdout.write(`${await completionScript(root, shell)}\n`)
  }
})

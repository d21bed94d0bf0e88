// Reeve's own time for a step on a repository of 10,000 files, against the plain git commands for the same work.
import { execFileSync } from "node:child_process"
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { createReeve } from "../packages/core/dist/promise/index.js"
import { GitWorkspace } from "../packages/git/dist/index.js"
import { SqliteStorage } from "../packages/store-sqlite/dist/index.js"
import { range } from "./Engine.ts"
import { figure, median, table, timed } from "./statistics.ts"

const [files, rounds] = [10_000, 5]
/** Two steps side by side, one that joins them, and one after it. With the merged result that makes five worktrees. */
const steps = [{ name: "a" }, { name: "b" }, { name: "c", dependsOn: ["a", "b"] }, { name: "d", dependsOn: ["c"] }]

const root = mkdtempSync(join(tmpdir(), "reeve-bench-git-"))
const repository = join(root, "repository")
const identity = ["-c", "user.name=Bench", "-c", "user.email=bench@example.com"]
const git = (cwd: string, ...args: Array<string>): unknown =>
  execFileSync("git", [...identity, ...args], { cwd, stdio: "pipe" })

for (const index of range(files)) {
  const folder = join(repository, `module${index % 200}`)
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, `file${index}.txt`), `File ${index}\n`.repeat(50))
}
git(repository, "init", "--initial-branch=main")
git(repository, "add", "--all")
git(repository, "commit", "--quiet", "--message=Start")

const work = (folder: string, name: string): void => writeFileSync(join(folder, `${name}.txt`), name)

async function byHand(round: number): Promise<void> {
  const branchOf = (name: string): string => `plain/${round}/${name}`
  const open = (name: string, dependsOn: ReadonlyArray<string>): string => {
    const [folder, [start = "main", ...others]] = [join(root, "plain", `${round}-${name}`), dependsOn.map(branchOf)]
    git(repository, "worktree", "add", "--quiet", "-b", branchOf(name), folder, start)
    for (const other of others) git(folder, "merge", "--no-edit", other)
    return folder
  }
  for (const { name, dependsOn = [] } of steps) {
    const folder = open(name, dependsOn)
    work(folder, name)
    git(folder, "add", "--all")
    git(folder, "commit", "--quiet", `--message=${name}`)
  }
  open("result", ["d"])
}

const reeve = await createReeve({
  storage: SqliteStorage.layer({ filename: join(root, "reeve.db") }),
  workspace: GitWorkspace.layer({ dataDir: join(root, "data") }),
  // One at a time, as the plain commands are.
  concurrency: 1,
  agent: ({ folder, step }) => work(folder ?? "", step.name)
})

async function byReeve(): Promise<void> {
  const { id } = await reeve.directives.create({ goal: "Measure", localPath: repository, steps })
  await reeve.directives.start(id)
  const { status } = await reeve.directives.wait(id)
  if (status !== "completed") throw new Error(`The directive is ${status}.`)
}

const [plain, ours] = [[] as Array<number>, [] as Array<number>]
for (const round of range(rounds)) {
  plain.push((await timed(() => byHand(round))) / steps.length)
  ours.push((await timed(byReeve)) / steps.length)
}
await reeve.close()
console.log(
  table(
    ["Plain git, ms a step", "Reeve, ms a step", "Ratio"],
    [[figure(median(plain)), figure(median(ours)), `${(median(ours) / median(plain)).toFixed(2)}×`]]
  )
)
rmSync(root, { recursive: true })

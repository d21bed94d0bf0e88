/** Real repositories in a throw-away home folder, and the workspace as promises. */
import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import { execFileSync } from "node:child_process"
import { createHash } from "node:crypto"
import * as fs from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { expect, onTestFinished, vi } from "vitest"
import { GitWorkspace } from "../src/index.ts"

export const realGit = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim()

/** Git as a person or an agent runs it. */
export const git = (cwd, ...args) =>
  execFileSync(realGit, ["-c", "user.name=Person", "-c", "user.email=person@example.com", ...args], {
    cwd,
    encoding: "utf8",
    env: {
      PATH: dirname(realGit) + ":/bin",
      HOME: process.env.HOME,
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_OPTIONAL_LOCKS: "0"
    },
    stdio: "pipe"
  }).trimEnd()

/** Null deletes the file. */
export function write(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true })
    if (content === null) fs.rmSync(join(folder, path), { recursive: true })
    else fs.writeFileSync(join(folder, path), content)
  }
}

export const read = (folder, path) =>
  fs.existsSync(join(folder, path)) ? fs.readFileSync(join(folder, path), "utf8") : null

export function commitFiles(folder, files, message = "By hand") {
  write(folder, files)
  git(folder, "add", "-A")
  git(folder, "commit", "-qm", message)
  return git(folder, "rev-parse", "HEAD")
}

/** A home folder with no git identity or configuration. */
export function sandbox() {
  const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "reeve-git-")))
  for (const name of Object.keys(process.env)) {
    if (/^(GIT_|GITHUB_|XDG_|EMAIL$)|_proxy$/i.test(name)) vi.stubEnv(name, undefined)
  }
  vi.stubEnv("HOME", root)
  vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1")
  onTestFinished(() => {
    vi.unstubAllEnvs()
    fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 })
  })
  return root
}

export function makeRepository(path, files = { "a.txt": "one\n", "b.txt": "two\n" }, ...flags) {
  fs.mkdirSync(path, { recursive: true })
  git(path, "init", "-q", "-b", "main", ...flags)
  commitFiles(path, files, "First")
  return path
}

export function bareCopy(path, destination) {
  git(path, "clone", "-q", "--bare", path, destination)
  return destination
}

export function workspace(options) {
  const service = Effect.runSync(GitWorkspace.make(options))
  const calls = Object.keys(service).map((name) => [name, (...args) => Effect.runPromise(service[name](...args))])
  const within = (opening, use) =>
    Effect.flatMap(opening, (folder) => Effect.promise(async () => use(folder))).pipe(
      Effect.scoped,
      Effect.provide(Logger.layer([])),
      Effect.runPromise
    )
  const base = { directiveId: "d1", title: "Add things", localPath: null, repositoryUrl: null, baseBranch: null }
  return {
    ...Object.fromEntries(calls),
    service,
    open: (source) => Effect.runPromise(service.open({ ...base, ...source })),
    checkout: (preparation, commit, use) => within(service.checkout(preparation, commit), use),
    view: (place, sources, use) => within(service.view(place, sources), use)
  }
}

/** Shorthands for one directive on one workspace. A step's id is its name. */
export function directive(ws, repository) {
  const place = (stepId) => ({ repository, stepId, stepName: stepId })
  const preparation = (id, sources = [], more = {}) => ({
    place: place(id),
    sources,
    copyFiles: [],
    setUp: null,
    ...more
  })
  const prepare = (...args) => ws.prepare(preparation(...args))
  const commit = (id) => ws.commit(place(id), `Do ${id}`)
  const finish = async (id) => {
    const outcome = await commit(id)
    expect(outcome.type).toBe("committed")
    return { stepId: id, stepName: id, commit: outcome.commit }
  }
  return {
    ws,
    repository,
    place,
    preparation,
    prepare,
    commit,
    finish,
    step: async (id, files, ...rest) => {
      write((await prepare(id, ...rest)).folder, files)
      return finish(id)
    },
    files: (source) => ws.listFiles(repository, source.commit),
    changed: async (id, at = null, from = "start") =>
      (await ws.changes(place(id), at, from)).files.map(({ path }) => path),
    publish: (source, mode = "none", more = {}) =>
      ws.publish({ repository, commit: source.commit, mode, title: "Add things", body: "Body", prUrl: null, ...more }),
    cleanUp: (result, ...ids) =>
      ws.cleanUp({
        repository,
        result: result?.commit ?? null,
        steps: ids.map((stepId) => ({ stepId, stepName: stepId, keep: null }))
      })
  }
}

export async function start({ files, options = {}, before = (_path, _root) => {} } = {}) {
  const root = sandbox()
  const path = makeRepository(join(root, "my projèct"), files)
  const dataDir = join(root, "dáta dir")
  before(path, root)
  const ws = workspace({ dataDir, ...options })
  return { root, path, dataDir, ...directive(ws, await ws.open({ localPath: path })) }
}

/** A set-up that writes these files, and counts its runs. */
export function settingUp(files, key = "install") {
  const setUp = { key, runs: 0, run: (folder) => Effect.sync(() => (setUp.runs++, write(folder, files))) }
  return setUp
}

/** All that is the user's: files, index, `HEAD`, configuration, hooks, stash, and every ref that is not Reeve's. */
export function fingerprint(path) {
  const hash = (file) =>
    createHash("sha256")
      .update(fs.readFileSync(join(path, file)))
      .digest("hex")
  const theirs = (file) =>
    !file.startsWith(".git/") || /^\.git\/([^/]+|(info|hooks)\/.*|logs\/(HEAD|refs\/stash))$/.test(file)
  const files = fs
    .readdirSync(path, { recursive: true })
    .filter((file) => theirs(file) && fs.lstatSync(join(path, file)).isFile())
  const refs = git(path, "for-each-ref")
    .split("\n")
    .filter((row) => !/\trefs\/(heads\/)?reeve[/-]/.test(row))
  return { refs, files: Object.fromEntries(files.map((file) => [file, hash(file)])) }
}

/** The git folders of the steps and views. */
export const gitFolders = (path) => fs.readdirSync(join(path, ".git/reeve-folders"))

/** Every path in any commit that a ref reaches. */
export const everCommitted = (path) => git(path, "log", "--all", "-m", "--format=", "--name-only").split("\n")

export const refused = (promise, message, retryable = false) =>
  expect(promise).rejects.toMatchObject({ _tag: "WorkspaceError", retryable, message: expect.stringMatching(message) })

export { defaultDataDir } from "./data-dir.ts"
export * as GitWorkspace from "./GitWorkspace.ts"

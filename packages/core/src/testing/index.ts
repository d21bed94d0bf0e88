export * as MemoryStorage from "./MemoryStorage.ts"
export * from "./storageConformance.ts"
export { createHarness, type Harness, type HarnessOptions } from "./harness.ts"
export { blockedBy, hang, type Line, notReady, type Part, script, type Script } from "./script.ts"

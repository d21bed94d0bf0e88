export * as ClaudeCode from "./claude/ClaudeCode.ts"
export * as CommandAgent from "./command/CommandAgent.ts"
export * as CommandVerifier from "./command/CommandVerifier.ts"
export type { ExtraVariables } from "./process/environment.ts"

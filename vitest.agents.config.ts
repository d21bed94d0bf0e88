import { defineConfig } from "vitest/config"
import base from "./vitest.config.ts"

// These suites start real agent programs, which must never see a real key or the network.
if (process.env.REEVE_TEST_ISOLATED !== "1") throw new Error("Run these suites with `npm run test:agents`.")

export default defineConfig({
  ...base,
  test: { ...base.test, include: ["packages/*/test-agents/**/*.test.ts"], testTimeout: 120_000 }
})

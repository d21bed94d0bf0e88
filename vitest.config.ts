import { defineConfig } from "vitest/config"

export default defineConfig({
  // Tests import each workspace package from its source rather than from its build.
  ssr: { resolve: { conditions: ["reeve-source", "node"] } },
  test: {
    include: ["{packages,examples}/*/test/**/*.test.ts", "scripts/test/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000
  }
})

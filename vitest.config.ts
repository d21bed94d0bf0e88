import { defineConfig } from "vitest/config"

export default defineConfig({
  // Tests import each workspace package from its source rather than from its build.
  ssr: { resolve: { conditions: ["reeve-source", "node"] } },
  test: {
    include: ["{packages,examples}/*/test/**/*.test.ts", "scripts/test/*.test.ts"],
    // What a test logs is shown only if it fails.
    silent: "passed-only",
    testTimeout: 60_000,
    hookTimeout: 60_000
  }
})

// Builds the page into static files that work under any path and under a strict Content-Security-Policy.
import { join } from "node:path"
import { defaultClientConditions, defineConfig } from "vite"

export default defineConfig({
  root: join(import.meta.dirname, "src/page"),
  base: "./",
  logLevel: "warn",
  // From their sources, only the modules of core and the client that the page uses are bundled.
  resolve: { conditions: ["reeve-source", ...defaultClientConditions] },
  build: {
    outDir: join(import.meta.dirname, "dist/page"),
    emptyOutDir: true,
    // An inlined asset is a `data:` address, which the policy refuses.
    assetsInlineLimit: 0,
    // The first versions that have `light-dark()`.
    target: ["chrome123", "firefox120", "safari17.5"],
    license: { fileName: "licenses.txt" },
    // One script, so that no view fails to load while the server is away.
    chunkSizeWarningLimit: 1100,
    // "use client" in a library means nothing to a page that has no server side.
    rolldownOptions: { checks: { moduleLevelDirective: false } }
  }
})

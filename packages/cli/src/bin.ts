#!/usr/bin/env node
/** The entry point. It loads nothing until it knows that this Node can run the rest. */
import { engines } from "./manifest.ts"

const oldest = engines.node.replace(">=", "")

if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0) {
  console.error(`reeve: Node ${oldest} or newer is needed, but this is Node ${process.versions.node}.`)
  process.exitCode = 1
} else {
  void import("./main.ts").then(({ main }) => main(process.argv.slice(2)))
}

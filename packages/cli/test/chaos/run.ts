// The full chaos run: npm run chaos. It takes about six minutes.
import { chaos } from "./chaos.ts"

const plan = {
  directives: 1_000,
  seconds: 300,
  leaseSeconds: 10,
  kills: 100,
  cleanRestarts: 10,
  freezes: 10,
  databaseRestarts: 5
}
console.error("Running", plan)
const { faults, takeovers, ...counts } = await chaos(plan)
const percentile = (fraction: number) => takeovers[Math.ceil(takeovers.length * fraction) - 1] ?? NaN
console.log({
  ...counts,
  takeoverSeconds: { measured: takeovers.length, p50: percentile(0.5), p99: percentile(0.99), max: percentile(1) }
})
if (!(percentile(0.99) <= plan.leaseSeconds + 2)) {
  faults.push("The 99th percentile of takeover is past the lease plus 2 seconds.")
}
console.log(faults.join("\n") || `All ${plan.directives} directives completed, with nothing lost or repeated.`)
process.exitCode = faults.length > 0 ? 1 : 0

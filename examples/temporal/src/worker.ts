/** A worker process. It knows where Temporal is, and nothing of the engine or its database. */
import { TemporalWorker } from "@reeve/temporal"

const [address, name] = process.argv.slice(2)

const worker = await TemporalWorker.start({
  address,
  name,
  concurrency: 1,
  // A real worker takes a runner such as `ClaudeCode.layer()`, a `workspace` and a `verifier`.
  async agent({ step, ask }) {
    const { response } = await ask({ question: `Which tone should the ${step.name} have?`, phaseguard: true })
    return `Wrote the ${step.name} in a ${response} tone on ${name}`
  }
})

process.once("SIGTERM", () => void worker.close())

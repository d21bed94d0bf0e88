/** `reeve approve`. */
import { deciding } from "./decide.ts"

export default deciding("approve", "Approve a step, a plan, a result or an agent's action", "reeve approve APPROVAL")

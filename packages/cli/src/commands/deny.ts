/** `reeve deny`. */
import { deciding } from "./decide.ts"

export default deciding("deny", "Deny an approval, and tell the agent why", 'reeve deny APPROVAL "Keep the old API"')

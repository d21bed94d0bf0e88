/** The part of Reeve's services that reaches across HTTP. */
import type { Reeve } from "@reeve/core"

/** The local services and a client both have this shape, so code that is written against it runs on either. */
export type Services = Omit<Reeve.Services, "runs" | "approvals"> & {
  readonly runs: Omit<Reeve.Services["runs"], "authenticate">
  readonly approvals: Omit<Reeve.Services["approvals"], "requestPermission">
}

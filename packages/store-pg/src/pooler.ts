/** Tells Postgres itself from a pooler, whose sessions are lent to other clients and so must be left with no state. */
import type { PgConnection } from "@effect/sql-pg/PgConnection"
import type { Query } from "@reeve/store-sql"
import * as Effect from "effect/Effect"

/** A pooler makes up the process id that it announces. */
export const isDirect = (connection: PgConnection): Query<boolean> =>
  Effect.map(
    connection.queryValues("SELECT pg_backend_pid()", [], false),
    ([backend]) => backend?.[0] === connection.processId
  )

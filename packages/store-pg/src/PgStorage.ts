/**
 * Reeve's `Storage` on Postgres, for any number of processes and machines. It also works through a pooler in transaction
 * mode: there it keeps no state in a session, and processes find each other's changes by polling.
 */
import * as PgClient from "@effect/sql-pg/PgClient"
import * as PgConnection from "@effect/sql-pg/PgConnection"
import { defaultMaxMessageSize } from "@effect/sql-pg/PgProtocol"
import { Storage, StorageError, type Commit, type Hint, type StorageService } from "@reeve/core"
import { makeStorage, migrate, needsMigration, versionAfter, type Query } from "@reeve/store-sql"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Reactivity from "effect/reactivity/Reactivity"
import * as Redacted from "effect/Redacted"
import type * as Scope from "effect/Scope"
import { SqlClient } from "effect/sql/SqlClient"
import type { Statement } from "effect/sql/Statement"
import { randomUUID } from "node:crypto"
import { makeCall } from "./failures.ts"
import { formats, now } from "./formats.ts"
import { makeReceiver, makeSender } from "./hints.ts"
import { isDirect } from "./pooler.ts"
import { appendOutput, commit } from "./writes.ts"

export interface Options {
  /** Such as `postgres://user:password@host:5432/database`. */
  readonly url: string | Redacted.Redacted
  /** The most connections for queries; 10 unless given. Hints use one more. */
  readonly poolSize?: number | undefined
  /** How long a call may go unanswered before it fails as retryable; 15 unless given. */
  readonly timeoutSeconds?: number | undefined
}

type Client = PgClient.PgClient & SqlClient

const defaultTimeoutSeconds = 15
const migrationTimeoutSeconds = 600
/** Postgres's own limit on a value. */
const largestRowBytes = 2 ** 30

const refuse = (message: string): StorageError => new StorageError({ message, retryable: false })

const hintOf = (applied: Commit): Hint => ({
  type: "commit",
  directiveId: applied.directiveId,
  ownerId: applied.ownerId,
  version: versionAfter(applied),
  claimable: applied.holder === null && applied.wakeAt !== null
})

/** The driver would write a body of any size, but reads no row past its `maxMessageSize`. */
function unreadable(sql: Client, bodies: ReadonlyArray<string | null | undefined>): StorageError | undefined {
  const limit = sql.config.maxMessageSize ?? defaultMaxMessageSize
  const room = limit - 1024
  const body = bodies.find((text) => text && text.length * 3 > room && Buffer.byteLength(text) > room)
  if (!body) return undefined
  return refuse(
    `A value of ${Buffer.byteLength(body)} bytes could not be read back. Raise the PgClient's maxMessageSize, which is ${limit}.`
  )
}

const bodiesOf = ({ events, snapshot, description, items }: Commit): Array<string | null | undefined> => [
  events?.body,
  snapshot,
  description,
  ...items.map((item) => item.body)
]

// Statistics lag behind a table that grows quickly, and the planner would then sort every match to return a few,
// or spend milliseconds on compiling the query and starting workers for it.
const byIndex = `SELECT set_config('enable_sort', 'off', TRUE), set_config('enable_seqscan', 'off', TRUE),
  set_config('jit', 'off', TRUE), set_config('max_parallel_workers_per_gather', '0', TRUE)`

/** A batch is one round trip and one transaction, and the settings end with it. */
function page<Row>(sql: SqlClient, statement: Statement<unknown>): Query<ReadonlyArray<Row>> {
  const batch = sql.batch([sql.unsafe(byIndex), sql.unsafe(...statement.compile())])
  return Effect.map(batch, ([, found]) => found.map((row) => Object.values(row) as Row))
}

/** A URL with no password in it is no secret. */
const secretsOf = ({ url, password }: Client["config"]): Array<string> => [
  ...(url && /:[^/@]+@|[?&]password=/.test(Redacted.value(url)) ? [Redacted.value(url)] : []),
  ...(Redacted.isRedacted(password) ? [Redacted.value(password)] : [])
]

const open = Effect.fnUntraced(function* (
  sql: Client,
  timeoutSeconds: number
): Effect.fn.Return<StorageService, StorageError, Scope.Scope> {
  const plain = sql.withoutTransforms()
  const opening = makeCall("opening", timeoutSeconds)
  const call = makeCall("running", timeoutSeconds)
  const rows = <Row>(statement: Statement<unknown>): Query<ReadonlyArray<Row>> =>
    statement.valuesUnprepared as Query<ReadonlyArray<Row>>

  if (yield* opening(needsMigration(sql, formats))) {
    yield* makeCall("opening", migrationTimeoutSeconds)(migrate(sql, formats))
  }
  // Channels belong to the whole database, so the table's id keeps apart the stores in different schemas.
  const [table] = yield* opening(rows<[id: number]>(sql`SELECT 'reeve_directives'::regclass::oid`))
  const channel = `reeve_${table?.[0]}`
  const sender = randomUUID()
  const send = yield* makeSender(sender, (payloads) =>
    call(rows(sql`SELECT count(pg_notify(${channel}, payload)) FROM unnest(${payloads}::text[]) AS payload`))
  )

  const storage = makeStorage({
    sql,
    rows,
    page: (statement) => page(plain, statement),
    call,
    now: sql.literal(now),
    // A row is checked again once it is locked, but against the leases as they were when the claim began. A holder
    // that has changed since then may have a lease that is not among them.
    lockClaim: (picking) => sql`
      AND holder IS NOT DISTINCT FROM (SELECT seen.holder FROM reeve_directives seen WHERE seen.id = d.id)
      ${picking} FOR NO KEY UPDATE OF d SKIP LOCKED`,
    oneOf: (values) => sql`= ANY(${values}::text[])`,
    hints: yield* makeReceiver(sender, channel, sql.config),
    commit: (commits) =>
      Effect.map(call(unreadable(sql, commits.flatMap(bodiesOf)) ?? commit(sql, commits)), (applied) => {
        for (const each of applied) send(hintOf(each))
        return commits.map((each) => applied.has(each))
      }),
    appendOutput(batches) {
      const bodies = batches.map((batch) => batch.body)
      return Effect.map(call(unreadable(sql, bodies) ?? appendOutput(sql, batches)), () => {
        for (const { directiveId, runId } of batches) send({ type: "output", directiveId, runId })
      })
    }
  })
  return { ...storage, secrets: secretsOf(sql.config) }
})

const connect = Effect.fnUntraced(function* ({ url, poolSize = 10, timeoutSeconds = defaultTimeoutSeconds }: Options) {
  if (!Number.isInteger(poolSize) || poolSize < 1) {
    return yield* refuse(`poolSize must be a whole number of at least 1, and was ${poolSize}.`)
  }
  if (!(timeoutSeconds > 0)) return yield* refuse(`timeoutSeconds must be above 0, and was ${timeoutSeconds}.`)
  const text = Redacted.isRedacted(url) ? Redacted.value(url) : url
  if (!/^postgres(ql)?:\/\//i.test(text) || !URL.canParse(text)) {
    return yield* refuse(
      "The Postgres url must look like postgres://user:password@host:5432/database, with special characters percent-encoded."
    )
  }
  // A failure's cause is left out, since it can quote the url.
  const client = (prepare: boolean) =>
    PgClient.make({
      url: Redacted.make(text),
      maxConnections: poolSize,
      prepare,
      keepAlive: "10 seconds",
      maxMessageSize: largestRowBytes
    }).pipe(Effect.mapError((error) => refuse(`The Postgres url cannot be used. ${error.message}`)))
  // A pool connects only when it is used.
  const stateless = yield* client(false)
  const probe = Effect.scoped(Effect.flatMap(PgConnection.make(stateless.config), isDirect))
  const mayPrepare = yield* makeCall("opening", timeoutSeconds)(probe)
  return yield* open(mayPrepare ? yield* client(true) : stateless, timeoutSeconds)
})

/** Connects, and creates or migrates Reeve's tables in the first schema of the search path. */
export const layer = (options: Options): Layer.Layer<Storage, StorageError> =>
  Layer.effect(Storage, connect(options)).pipe(Layer.provide(Reactivity.layer))

const isPgClient = (sql: SqlClient): sql is Client => PgClient.TypeId in sql

/** Uses the host's own pool, but never its transactions. Hints use one more connection with the same settings. */
export const layerFromClient: Layer.Layer<Storage, StorageError, SqlClient> = Layer.effect(
  Storage,
  SqlClient.use((sql) =>
    isPgClient(sql)
      ? open(sql, defaultTimeoutSeconds)
      : refuse(`PgStorage needs a SqlClient from @effect/sql-pg, and was given one for "${sql.driver}".`)
  )
)

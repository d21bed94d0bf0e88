/** The tables and indexes of format 1. Each database adds the triggers that keep `reeve_counts` and finish a purge. */

/**
 * True of every row. The indexes by age serve only statements that state it: Postgres would otherwise use one to find
 * an id while the table is small, and keep that plan as the table grows.
 */
export const byAge = "abs(created_at) >= 0"

/** The tables whose rows belong to one directive, through `directive_id`. Each has a `body`. */
export const directiveParts: ReadonlyArray<string> = [
  "reeve_descriptions",
  "reeve_journal",
  "reeve_snapshots",
  "reeve_items",
  "reeve_output"
]

/** The part of a trigger's body that deletes all that belongs to the directive `OLD`. */
export const deleteParts: string = directiveParts
  .map((table) => `DELETE FROM ${table} WHERE directive_id = OLD.id;`)
  .join("\n")

/** `name` is a text type that sorts by its bytes. Times are floats, which hold any JavaScript number exactly. */
export const createTables = (name: string): ReadonlyArray<string> => [
  // A commit that only adds events changes no indexed column of this row, and nothing large is in it.
  `CREATE TABLE reeve_directives (
    id ${name} NOT NULL PRIMARY KEY,
    owner_id ${name} NOT NULL,
    created_at double precision NOT NULL,
    status ${name} NOT NULL,
    holder ${name},
    wake_at double precision,
    version integer NOT NULL,
    reserved_by ${name},
    reserved_until double precision,
    progress text NOT NULL
  )`,
  "CREATE INDEX reeve_directives_due ON reeve_directives (wake_at) WHERE wake_at IS NOT NULL",
  `CREATE INDEX reeve_directives_by_age ON reeve_directives (created_at, id) WHERE ${byAge}`,
  `CREATE INDEX reeve_directives_by_status ON reeve_directives (status, created_at, id) WHERE ${byAge}`,
  `CREATE INDEX reeve_directives_by_owner ON reeve_directives (owner_id, created_at, id) WHERE ${byAge}`,
  `CREATE INDEX reeve_directives_by_owner_status ON reeve_directives (owner_id, status, created_at, id) WHERE ${byAge}`,
  `CREATE TABLE reeve_descriptions (directive_id ${name} NOT NULL PRIMARY KEY, body text NOT NULL)`,
  `CREATE TABLE reeve_journal (
    directive_id ${name} NOT NULL,
    last integer NOT NULL,
    body text NOT NULL,
    PRIMARY KEY (directive_id, last)
  )`,
  `CREATE TABLE reeve_snapshots (directive_id ${name} NOT NULL PRIMARY KEY, last integer NOT NULL, body text NOT NULL)`,
  `CREATE TABLE reeve_items (
    directive_id ${name} NOT NULL,
    key ${name} NOT NULL,
    owner_id ${name} NOT NULL,
    kind ${name} NOT NULL,
    status ${name} NOT NULL,
    created_at double precision NOT NULL,
    body text NOT NULL,
    PRIMARY KEY (directive_id, key)
  )`,
  `CREATE INDEX reeve_items_by_status ON reeve_items (owner_id, status, created_at, key, directive_id) WHERE ${byAge}`,
  `CREATE INDEX reeve_items_by_kind ON reeve_items (owner_id, status, kind, created_at, key, directive_id) WHERE ${byAge}`,
  `CREATE TABLE reeve_output (
    directive_id ${name} NOT NULL,
    run_id ${name} NOT NULL,
    last integer NOT NULL,
    body text NOT NULL,
    PRIMARY KEY (directive_id, run_id, last)
  )`,
  // `scope` is '' for every owner, or ':' and one owner's id. A count is the sum over its shards.
  `CREATE TABLE reeve_counts (
    scope ${name} NOT NULL,
    status ${name} NOT NULL,
    shard integer NOT NULL,
    directives integer NOT NULL,
    PRIMARY KEY (scope, status, shard)
  )`,
  `CREATE TABLE reeve_processes (
    id ${name} NOT NULL PRIMARY KEY,
    expires_at double precision NOT NULL,
    free_slots integer NOT NULL,
    machine text,
    pid integer NOT NULL,
    started text
  )`,
  `CREATE TABLE reeve_values (
    owner_id ${name} NOT NULL,
    key ${name} NOT NULL,
    value text NOT NULL,
    PRIMARY KEY (owner_id, key)
  )`
]

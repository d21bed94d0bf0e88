/**
 * The formats of a Postgres database: the shared tables, and the function that applies a group of commits.
 *
 * It is a function because the server then keeps its plans, with no named statement for a pooler to lose, and because
 * it can skip the tables that a group does not touch.
 */
import { createTables, deleteParts, directiveParts, type Formats } from "@reeve/store-sql"

/** Epoch milliseconds. */
export const now = "(date_part('epoch', clock_timestamp()) * 1000)"

// Plans are kept for the life of a connection, so one made while a table was small must not scan it.
const byIndex = "SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan"

/** Adds `changes` (owner_id, status, change). Shards keep connections from queueing behind one row. */
const count = (changes: string): string => `
  INSERT INTO reeve_counts AS stored (scope, status, shard, directives)
  SELECT scope, status, pg_backend_pid() % 8, sum(change)
  FROM (${changes}) AS changes (owner_id, status, change), LATERAL (VALUES (''), (':' || owner_id)) AS scopes (scope)
  WHERE status IS NOT NULL GROUP BY scope, status ORDER BY scope, status
  ON CONFLICT (scope, status, shard) DO UPDATE SET directives = stored.directives + excluded.directives;`

const putItems = (rows: string): string => `
  INSERT INTO reeve_items (directive_id, key, owner_id, kind, status, created_at, body) ${rows}
  ON CONFLICT ON CONSTRAINT reeve_items_pkey DO UPDATE
  SET kind = excluded.kind, status = excluded.status, created_at = excluded.created_at, body = excluded.body;`

/** Whether the commit `c` applies to the directive `d`. */
const isExpected = `d.id = c.id AND d.version = c.expected_version AND d.holder IS NOT DISTINCT FROM c.expected_holder
  AND (d.reserved_by IS NULL OR d.reserved_by = c.process_id OR d.reserved_until <= ${now})`

const advance = `UPDATE reeve_directives d
  SET version = c.version, holder = c.holder, wake_at = c.wake_at, status = c.status, progress = c.progress,
    reserved_by = NULL, reserved_until = NULL`

/**
 * The arrays are columns, sorted by directive id. Every group takes its locks in one order (new directives, existing
 * ones, counts), so no two can deadlock. A column with nothing in it may be null.
 */
const commitFunction = `
CREATE FUNCTION reeve_commit(
  ids text[], process_ids text[], expected_versions integer[], expected_holders text[], versions integer[],
  holders text[], wake_ats float8[], statuses text[], progresses text[], events text[], owner_ids text[],
  created_ats float8[] = NULL, descriptions text[] = NULL, snapshots text[] = NULL, item_commits integer[] = NULL,
  item_directive_ids text[] = NULL, item_keys text[] = NULL, item_owner_ids text[] = NULL, item_kinds text[] = NULL,
  item_statuses text[] = NULL, item_created_ats float8[] = NULL, item_bodies text[] = NULL
) RETURNS boolean[] LANGUAGE plpgsql ${byIndex} AS $$
DECLARE
  created text[];
  applied boolean[];
  places tid[];
  old_statuses text[];
  moved boolean;
BEGIN
  IF created_ats IS NOT NULL THEN
    WITH inserted AS (
      INSERT INTO reeve_directives (id, owner_id, created_at, status, holder, wake_at, version, progress)
      SELECT id, owner_id, created_at, status, holder, wake_at, version, progress
      FROM unnest(ids, owner_ids, created_ats, statuses, holders, wake_ats, versions, progresses, expected_holders)
        AS c (id, owner_id, created_at, status, holder, wake_at, version, progress, expected_holder)
      WHERE created_at IS NOT NULL AND expected_holder IS NULL
      ON CONFLICT (id) DO NOTHING RETURNING id
    ) SELECT array_agg(id) INTO created FROM inserted;
  END IF;

  SELECT array_agg(ok), array_agg(place), array_agg(old_status), bool_or(ok AND old_status IS DISTINCT FROM status)
  INTO applied, places, old_statuses, moved
  FROM (
    SELECT locked.place IS NOT NULL OR c.id IN (SELECT unnest(created)) AS ok, locked.*, c.status
    FROM unnest(ids, process_ids, expected_versions, expected_holders, statuses)
      WITH ORDINALITY AS c (id, process_id, expected_version, expected_holder, status, n)
    LEFT JOIN LATERAL (
      SELECT d.ctid AS place, d.status AS old_status FROM reeve_directives d
      WHERE c.expected_version > 0 AND ${isExpected}
      FOR NO KEY UPDATE
    ) AS locked ON TRUE
    ORDER BY c.n
  ) AS checked;

  ${advance}
  FROM unnest(places, versions, holders, wake_ats, statuses, progresses)
    AS c (place, version, holder, wake_at, status, progress)
  WHERE d.ctid = c.place;

  INSERT INTO reeve_journal (directive_id, last, body)
  SELECT id, last, body FROM unnest(applied, ids, versions, events) AS c (ok, id, last, body)
  WHERE ok AND body IS NOT NULL;

  IF descriptions IS NOT NULL THEN
    INSERT INTO reeve_descriptions (directive_id, body)
    SELECT id, body FROM unnest(applied, ids, descriptions) AS c (ok, id, body) WHERE ok AND body IS NOT NULL
    ON CONFLICT (directive_id) DO UPDATE SET body = excluded.body;
  END IF;

  IF snapshots IS NOT NULL THEN
    INSERT INTO reeve_snapshots (directive_id, last, body)
    SELECT id, last, body FROM unnest(applied, ids, versions, snapshots) AS c (ok, id, last, body)
    WHERE ok AND body IS NOT NULL
    ON CONFLICT (directive_id) DO UPDATE SET last = excluded.last, body = excluded.body;
  END IF;

  IF item_commits IS NOT NULL THEN
    ${putItems(`
      SELECT id, key, owner_id, kind, status, created_at, body
      FROM unnest(
        item_commits, item_directive_ids, item_keys, item_owner_ids, item_kinds, item_statuses, item_created_ats,
        item_bodies
      ) AS i (n, id, key, owner_id, kind, status, created_at, body)
      WHERE applied[n]`)}
  END IF;

  IF moved THEN
    ${count(`
      SELECT owner_id, counted.* FROM unnest(applied, owner_ids, old_statuses, statuses) AS c (ok, owner_id, was, becomes),
        LATERAL (VALUES (was, -1), (becomes, 1)) AS counted
      WHERE ok AND was IS DISTINCT FROM becomes`)}
  END IF;
  RETURN applied;
END $$`

/**
 * One commit with events and at most one item, which is what a chain of steps or an answer waits for. It does without the
 * arrays unless its status changes or it is refused.
 */
const commitOneFunction = `
CREATE FUNCTION reeve_commit_one(
  text, text, integer, text, integer, text, float8, text, text, text, text,
  item_key text, item_kind text, item_status text, item_created_at float8, item_body text
) RETURNS boolean[] LANGUAGE plpgsql ${byIndex} AS $$
<<c>> DECLARE
  id ALIAS FOR $1; process_id ALIAS FOR $2; expected_version ALIAS FOR $3; expected_holder ALIAS FOR $4;
  version ALIAS FOR $5; holder ALIAS FOR $6; wake_at ALIAS FOR $7; status ALIAS FOR $8; progress ALIAS FOR $9;
  events ALIAS FOR $10;
BEGIN
  ${advance} WHERE d.status = c.status AND ${isExpected};
  IF FOUND THEN
    INSERT INTO reeve_journal (directive_id, last, body) VALUES (c.id, c.version, c.events);
  ELSIF reeve_commit(${Array.from({ length: 11 }, (_, index) => `ARRAY[$${index + 1}]`).join(", ")}) <> '{t}' THEN
    RETURN '{f}';
  END IF;
  IF item_key IS NOT NULL THEN
    ${putItems("VALUES (c.id, item_key, $11, item_kind, item_status, item_created_at, item_body)")}
  END IF;
  RETURN '{t}';
END $$`

// These statements run once the directive's row is locked, so they see what a commit that held it has just added.
const purgeTrigger = [
  `CREATE FUNCTION reeve_purged() RETURNS trigger LANGUAGE plpgsql ${byIndex} AS $$
   BEGIN ${deleteParts} ${count("VALUES (OLD.owner_id, OLD.status, -1)")} RETURN NULL; END $$`,
  "CREATE TRIGGER reeve_purged AFTER DELETE ON reeve_directives FOR EACH ROW EXECUTE FUNCTION reeve_purged()"
]

// Set for each transaction, since a pooler or the host may own the session. A stricter setting is left as it is.
const durableTriggers = [
  `CREATE FUNCTION reeve_durable() RETURNS trigger LANGUAGE plpgsql AS $$
   BEGIN PERFORM set_config('synchronous_commit', 'on', TRUE); RETURN NULL; END $$`,
  ...["reeve_directives", "reeve_output", "reeve_values"].map(
    (table) => `
      CREATE TRIGGER reeve_durable BEFORE INSERT OR UPDATE OR DELETE ON ${table} FOR EACH STATEMENT
      WHEN (current_setting('synchronous_commit') = 'off') EXECUTE FUNCTION reeve_durable()`
  )
]

// The default method takes a third of the time of a directive with long prompts. A server may be built without this one.
const compression = `
DO $$ BEGIN
  IF EXISTS (SELECT FROM pg_settings WHERE name = 'default_toast_compression' AND 'lz4' = ANY (enumvals)) THEN
    ${directiveParts.map((table) => `EXECUTE 'ALTER TABLE ${table} ALTER body SET COMPRESSION lz4';`).join("\n")}
  END IF;
END $$`

export const formats: Formats = [
  [
    ...createTables('text COLLATE "C"'),
    // Room for a row's next version on its own page, so that an update need not touch the indexes.
    "ALTER TABLE reeve_directives SET (fillfactor = 45)",
    compression,
    commitFunction,
    commitOneFunction,
    ...purgeTrigger,
    ...durableTriggers
  ]
]

/** The formats of a SQLite database: the shared tables, and the triggers that keep counts and finish a purge. */
import { createTables, deleteParts, type Formats } from "@reeve/store-sql"

const count = (row: "OLD" | "NEW", change: number): string => `
  INSERT INTO reeve_counts (scope, status, shard, directives)
  VALUES ('', ${row}.status, 0, ${change}), (':' || ${row}.owner_id, ${row}.status, 0, ${change})
  ON CONFLICT DO UPDATE SET directives = directives + excluded.directives;`

export const formats: Formats = [
  [
    ...createTables("text"),
    `CREATE TRIGGER reeve_created AFTER INSERT ON reeve_directives BEGIN ${count("NEW", 1)} END`,
    `CREATE TRIGGER reeve_moved AFTER UPDATE OF status ON reeve_directives WHEN OLD.status <> NEW.status
     BEGIN ${count("OLD", -1)} ${count("NEW", 1)} END`,
    `CREATE TRIGGER reeve_purged AFTER DELETE ON reeve_directives BEGIN ${deleteParts} ${count("OLD", -1)} END`
  ]
]

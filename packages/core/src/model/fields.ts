/** The field schemas that inputs and views are made of. */
import * as Schema from "effect/Schema"
import { limits } from "./limits.ts"

const encoder = new TextEncoder()

export const byteLength = (text: string): number =>
  /\P{ASCII}/u.test(text) ? encoder.encode(text).length : text.length

/** A UTF-16 unit takes one to three bytes, so most text is settled without being encoded. */
export const fits = (text: string, maxBytes: number): boolean =>
  text.length * 3 <= maxBytes || (text.length <= maxBytes && byteLength(text) <= maxBytes)

const tooLong = (maxBytes: number): string =>
  `is longer than the limit of ${maxBytes < 1024 ? `${maxBytes} bytes` : `${maxBytes / 1024} KiB`}`

export const Text = (maxBytes: number): Schema.String =>
  Schema.String.check(Schema.makeFilter((text: string) => fits(text, maxBytes) || tooLong(maxBytes)))

/** Text with something in it besides white space. */
export const Words = (maxBytes: number): Schema.String =>
  Schema.String.check(
    Schema.makeFilter((text: string) => (/\S/.test(text) ? fits(text, maxBytes) || tooLong(maxBytes) : "is empty"))
  )

/** One line that can name something in a terminal, an environment variable or a path. */
const Line = (maxBytes: number): Schema.String =>
  Words(maxBytes).check(
    Schema.makeFilter((text: string) => !/\p{Cc}/u.test(text) || "has a line break or another control character")
  )

export const Name: Schema.String = Line(limits.nameBytes)
export const Path: Schema.String = Line(4096)

export const Command: Schema.String = Words(limits.questionBytes).check(
  Schema.makeFilter((text: string) => !text.includes("\0") || "has a NUL character")
)

/** A path that stays inside the folder that it starts from. */
export const RelativePath: Schema.String = Path.check(
  Schema.makeFilter(
    (path: string) =>
      !/^[/\\]|^[a-z]:|(^|[/\\])\.\.([/\\]|$)/i.test(path) || `must stay inside the repository, but is "${path}"`
  )
)

const directiveIdPattern = /^[A-Za-z0-9][\w-]{0,63}$/

export const isDirectiveId = (text: unknown): text is string =>
  typeof text === "string" && directiveIdPattern.test(text)

/** Directive ids end up in URLs, folder names and git refs, so they keep to what is safe in all three. */
export const DirectiveId: Schema.String = Schema.String.check(
  Schema.isPattern(directiveIdPattern, {
    message: "must be 1 to 64 letters, digits, hyphens or underscores, and start with a letter or digit"
  })
)

export const Fraction: Schema.Finite = Schema.Finite.check(Schema.isBetween({ minimum: 0, maximum: 1 }))
export const Positive: Schema.Finite = Schema.Finite.check(Schema.isGreaterThan(0))
export const Seconds: Schema.Finite = Positive.check(Schema.isLessThanOrEqualTo(limits.seconds))
export const Count: Schema.Int = Schema.Int.check(Schema.isGreaterThanOrEqualTo(0))

/** A moment in ISO 8601. */
export const Time: Schema.String = Schema.String.annotate({ format: "date-time" })

export const List = <S extends Schema.Top>(item: S, most: number = limits.listEntries): Schema.$Array<S> =>
  Schema.Array(item).check(
    Schema.isMaxLength(most, { message: `has more entries than the limit of ${most.toLocaleString("en-US")}` })
  )

/** An input that may be left out. Null means the default. */
export const optional = <S extends Schema.Top>(schema: S): Schema.optional<Schema.NullOr<S>> =>
  Schema.optional(Schema.NullOr(schema))

export const MaybeString: Schema.NullOr<Schema.String> = Schema.NullOr(Schema.String)
export const MaybeNumber: Schema.NullOr<Schema.Finite> = Schema.NullOr(Schema.Finite)
export const MaybeTime: Schema.NullOr<Schema.String> = Schema.NullOr(Time)
export const Strings: Schema.$Array<Schema.String> = Schema.Array(Schema.String)

export const page = {
  limit: optional(Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: limits.pageSize }))),
  offset: optional(Count)
}
export const defaultPageSize = 50

export const Page = Schema.Struct(page)
export type Page = typeof Page.Type

/** A page of a list that only grows. `after` and `before` are positions in it. */
export const Cursor = Schema.Struct({ after: optional(Count), before: optional(Count), limit: page.limit })
export type Cursor = typeof Cursor.Type

/** The words that a person may add to a control or a decision. */
export const Remark: Schema.String = Text(limits.answerBytes)

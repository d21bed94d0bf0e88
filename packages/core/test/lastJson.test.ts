import { expect, test } from "vitest"
import { lastJson } from "../src/machines/reading/lastJson.ts"

const plan = {
  name: 'a "b" } ] ``` {',
  steps: [
    { name: "one", dependsOn: [] },
    { name: "two", weight: -1.5e3, x: null }
  ]
}
const flat = JSON.stringify(plan)
const pretty = JSON.stringify(plan, null, 2)
const fenced = (text: string) => `\`\`\`json\n${text}\n\`\`\``
const example = 'For example {"steps": []} would do.\n'

const prose = [
  "",
  "See [1] and [done], or {name}.",
  "A stray { and a [ here.",
  "Stray } and ] too.",
  "He said \"hello, and it's {",
  'The "{" and "[" characters',
  "- [ ] todo\n- [x] done\n[link](https://example.com)",
  "[2026-01-01 10:00] [INFO] started",
  "It uses {} and [] and ['a'] and [1, 2].",
  'It has the form {"steps": [...]} as asked.'
]

test.each(prose)("reads the value between %j and any other prose", (before) => {
  for (const after of prose) {
    for (const json of [` ${flat} `, `\n${pretty}\n`, `\n${fenced(pretty)}\n`]) {
      const text = before + json + after
      expect(lastJson(text), text).toEqual({ value: plan })
      expect(lastJson(`\uFEFF${text.replaceAll("\n", "\r\n")}`), text).toEqual({ value: plan })
    }
  }
})

test.each([
  [`${example}${flat}`, plan],
  [`{"level":"info"}\n{"level":"info"}\n${flat}`, plan],
  [`{"log":"cut o\n${flat}`, plan],
  [`{"log":{"a":1}\n${flat}`, plan],
  [`${fenced('{"steps": [{"name": "a"},]}')}\nCorrected:\n${fenced(pretty)}`, plan],
  [`${fenced('{"steps": [{"name":')}\nAgain:\n${fenced(pretty)}`, plan],
  [`{"a": oops} I mean ${flat}`, plan],
  [`${example}[1, 2]`, [1, 2]],
  ['Steps: [{"name": "a"}] [1]', [{ name: "a" }]],
  ['The names are ["a", "b"].', ["a", "b"]],
  ["[]", []],
  ["{}", {}]
])("takes the last value of %j", (text, value) => expect(lastJson(text)).toEqual({ value }))

test("a value that is cut off anywhere is an error, never a piece or an earlier example", () => {
  for (const json of [flat, pretty, JSON.stringify(plan.steps)]) {
    for (let length = 1; length < json.length; length++) {
      const text = example + json.slice(0, length)
      expect(lastJson(text), text).toEqual({ error: expect.stringContaining("broken or cut off") })
    }
  }
})

test.each([
  '{"steps": [{"name": "a"},]}',
  '{"steps": [{"name": "a"} {"name": "b"}]}',
  '{"steps": [\n{"name": "a"}\n{"name": "b"}\n]}',
  '{"steps": [\n{"name": "a"}\n{"name": "b"}',
  '{"steps": [{"name": "a"}]}, {"name": "b"}]}',
  '{"a": 1,, "b": "}", "c": {"d": 1}}',
  '{"plan": "write "this" and {"b": 2} too"}',
  '{"steps": [{"plan": "Do:\n```json\n{"a": 1}\n```\n"}, {"name": "b"}]}',
  '{steps: [{"name": "a"}]}',
  "{'steps': []}",
  '{\n  // the plan\n  "steps": [{"name": "a"}]\n}',
  '{"steps": [{"name": "a"}, ...]}',
  '{"a": "\\q"}',
  'Result: {"steps": [{"name": "a"}], "ok": True}'
])("gives the parser's complaint about %j", (broken) => {
  for (const text of [broken, example + broken, `${example}${fenced(broken)}\nDone [1].`]) {
    expect(lastJson(text), text).toEqual({ error: expect.stringContaining("broken or cut off") })
  }
})

test.each(["", "All done [1].", "- [ ] {todo}", "42"])("finds nothing in %j", (text) =>
  expect(lastJson(text)).toEqual({ error: "The message has no JSON object or array." })
)

test("refuses nesting past the limit", () => {
  const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth)
  expect(lastJson(nested(64))).toHaveProperty("value")
  expect(lastJson(nested(500_000))).toEqual({ error: expect.stringContaining("limit of 64") })
})

test.each(["{", "[", "}", '"[",', '{"', '{"a":', '{"a":x', "[] ", "{ ", " ", '["\\', "[1]"])(
  "finds the value after a megabyte of %j",
  (unit) => {
    const text = `{${unit.repeat(1_000_000 / unit.length)}\nHere it is:\n${flat}`
    expect(lastJson(text)).toEqual({ value: plan })
  }
)

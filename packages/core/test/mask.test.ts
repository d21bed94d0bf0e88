import { describe, expect, it } from "vitest"
import { makeMask } from "../src/engine/mask.ts"

describe.each(["test", "postgres", "1234", "a.b", "Winter"])(
  "the secret %s, which could be ordinary text",
  (secret) => {
    const mask = makeMask([secret])

    it.each([
      "postgres://postgres:SECRET@db/postgres",
      "redis://:SECRET@cache",
      "PGPASSWORD=SECRET psql",
      "export API_KEY='SECRET'",
      "host=db password=SECRET user=postgres",
      '{"token": "SECRET", "name": "test"}',
      '{\\"apiKey\\":\\"SECRET\\"}',
      "db_pass: SECRET",
      "https://example.com/?access_token=SECRET&page=1234",
      "login --password SECRET",
      "curl -u admin:SECRET example.com",
      "Authorization: Bearer SECRET"
    ])("is masked in %s", (text) => {
      expect(mask.text(text.replace("SECRET", secret))).toBe(text.replace("SECRET", "[masked]"))
    })

    it.each(["SECRET", "npm run SECRET", "user=SECRET", '{"key": "SECRET"}', "password=SECRETs", "passed: SECRET"])(
      "is left in %s",
      (text) => expect(mask.text(text.replace("SECRET", secret))).toBe(text.replace("SECRET", secret))
    )

    it("is masked in a field that is named as a secret, and no other", () => {
      expect(mask.deep({ name: secret, environment: { DB_PASSWORD: secret } })).toEqual({
        name: secret,
        environment: { DB_PASSWORD: "[masked]" }
      })
    })
  }
)

it("a short secret that is no word is masked wherever it stands alone", () => {
  expect(makeMask(["hunter2"]).text("hunter2\nIt is hunter2, not hunter23.")).toBe(
    "[masked]\nIt is [masked], not hunter23."
  )
})

it("a URL's password is masked without the rest of the URL, encoded or not", () => {
  const mask = makeMask(["postgres://app:p%40ss%2Fw0rd@db/app", "postgres://db/app?password=100%-sure&sslmode=require"])
  expect(mask.text("p%40ss%2Fw0rd p@ss/w0rd 100%-sure app db")).toBe("[masked] [masked] [masked] app db")
})

it("a secret of several lines is masked line by line, and an empty one masks nothing", () => {
  const mask = makeMask(["{\nkey-material-1\n}", ""])
  expect(mask.text("token: { key-material-1 }")).toBe("token: { [masked] }")
  expect(makeMask([""]).hasSecrets).toBe(false)
})

import { expect, it } from "vitest"
import { Inbox, Outbox } from "../src/internal/streams.ts"

it("delivers each message once when pieces come twice, late, or grown", () => {
  const [outbox, inbox] = [new Outbox(), new Inbox()]
  const messages = ["first", "😀\n\0\ud83d".repeat(100_000), { last: true }]
  outbox.write(messages[0])
  const early = outbox.next()
  const received = inbox.read(early)
  outbox.write(messages[1])
  outbox.write(messages[2])
  for (let piece = outbox.next(); piece.text !== ""; piece = outbox.next()) {
    const sent = JSON.parse(Buffer.from(JSON.stringify(piece)).toString())
    received.push(...inbox.read(sent), ...inbox.read(sent), ...inbox.read(early))
    outbox.arrived(inbox.offset)
    outbox.arrived(0)
  }
  expect(received).toEqual(messages)
})

it("keeps a piece of the widest characters under 512 KiB", () => {
  const outbox = new Outbox()
  outbox.write("語".repeat(1_000_000))
  expect(Buffer.byteLength(JSON.stringify(outbox.next()))).toBeLessThan(512 * 1024)
})

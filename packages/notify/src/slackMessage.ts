/**
 * Writes a notice as a Slack message, within Block Kit's limits. Words from agents and users go only into `plain_text`,
 * escaped, so they cannot mention anyone, make a link or format anything.
 */
import type { Notice, NoticeType } from "@reeve/core"
import type { Action } from "./link.ts"

const mostHeaderLength = 150
const mostTextLength = 3000
const mostChoices = 20
const mostChoiceLength = 130

const headings: Record<NoticeType, string> = {
  question: "Question",
  approval: "Approval needed",
  blocked: "Blocked",
  paused: "Paused",
  completed: "Completed",
  failed: "Failed"
}

const escape = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")

/** Escapes text, and cuts it to a length without splitting an escape or a character. */
const fit = (text: string, mostLength: number): string => {
  const escaped = escape(text.trim().toWellFormed())
  if (escaped.length <= mostLength) return escaped
  return `${escaped.slice(0, mostLength - 1).replace(/&\w*$|[\uD800-\uDBFF]$/, "")}…`
}

const oneLine = (text: string): string => text.replace(/\s+/g, " ")
const plain = (text: string): object => ({ type: "plain_text", text, emoji: false })
const markup = (text: string): object => ({ type: "section", text: { type: "mrkdwn", text, verbatim: true } })

/** Slack refuses an empty text. */
const paragraph = (escaped: string): ReadonlyArray<object> =>
  escaped === "" ? [] : [{ type: "section", text: plain(escaped) }]

const choiceList = (choices: ReadonlyArray<string>): string => {
  const lines = choices.slice(0, mostChoices).map((choice) => `• ${fit(oneLine(choice), mostChoiceLength)}`)
  return [...lines, ...(choices.length > mostChoices ? [`and ${choices.length - mostChoices} more`] : [])].join("\n")
}

const actionBlocks = ({ approval, question }: Notice, { command, link }: Action): ReadonlyArray<object> => {
  const label = question !== null ? "Answer" : approval !== null ? "Approve or deny" : "Open the directive"
  const anchor = link === null ? null : `<${escape(link).replaceAll("|", "%7C")}|${label}>`
  if (anchor !== null && anchor.length <= mostTextLength) return [markup(anchor)]
  return paragraph(fit(command ?? "", mostTextLength))
}

export const slackMessage = (notice: Notice, action: Action): object => {
  const { approval, message, question } = notice
  const heading = fit(`${headings[notice.type]}: ${oneLine(notice.directiveTitle)}`, mostHeaderLength)
  const subject = question?.question ?? approval?.description ?? ""
  const texts = [message, message.includes(subject) ? "" : subject, question?.context ?? ""]
  const facts = Object.entries({
    Step: notice.stepName,
    Deadline: question?.deadline,
    Branch: notice.prBranch,
    "Pull request": notice.prUrl
  }).flatMap(([name, value]) => (value ? [plain(fit(`${name}: ${value}`, mostTextLength))] : []))
  return {
    // This is what a push notification shows. Slack links the addresses in it, so each has a dot or colon set apart.
    text: heading.replace(/[.:@#](?=\S)/g, "$&\u200B"),
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
    blocks: [
      { type: "header", text: plain(heading) },
      ...texts.flatMap((text) => paragraph(fit(text, mostTextLength))),
      ...paragraph(choiceList(question?.choices ?? [])),
      ...actionBlocks(notice, action),
      ...(facts.length === 0 ? [] : [{ type: "context", elements: facts }])
    ]
  }
}

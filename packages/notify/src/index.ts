export * as CombinedNotifier from "./CombinedNotifier.ts"
export type { Link } from "./link.ts"
export * as SlackNotifier from "./SlackNotifier.ts"
export * as WebhookNotifier from "./WebhookNotifier.ts"

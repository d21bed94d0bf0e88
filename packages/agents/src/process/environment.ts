/** Decides which of the host's environment variables a program gets, and which of their values are secret. */
import * as Redacted from "effect/Redacted"
import { markPrefix } from "./tree.ts"

export type Variables = Readonly<Record<string, string>>

/** Variables to add. `undefined` removes one, and a `Redacted` value is masked whatever its name. */
export type ExtraVariables = Readonly<Record<string, string | Redacted.Redacted | undefined>>

interface Environment {
  readonly variables: Variables
  readonly secrets: ReadonlyArray<string>
}

const words = (text: string): ReadonlyArray<string> => text.trim().split(/\s+/)

/** What programs need to find their tools and the network. A final `*` stands for any ending. */
const common = [
  ...words("PATH HOME USER LOGNAME SHELL TMPDIR TZ TERM NO_COLOR LANG LANGUAGE LC_*"),
  ...words("XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME XDG_RUNTIME_DIR"),
  ...words("HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY http_proxy https_proxy all_proxy no_proxy"),
  ...words("SSL_CERT_FILE SSL_CERT_DIR NODE_EXTRA_CA_CERTS REQUESTS_CA_BUNDLE CURL_CA_BUNDLE"),
  ...words("NVM_DIR PNPM_HOME VOLTA_HOME COREPACK_HOME ASDF_DIR ASDF_DATA_DIR MISE_DATA_DIR"),
  ...words("CARGO_HOME RUSTUP_HOME GOPATH GOROOT GOCACHE GOMODCACHE JAVA_HOME PYENV_ROOT DEVELOPER_DIR SDKROOT"),
  // When Reeve itself runs inside a run, what it starts stays part of that run.
  `${markPrefix}*`
]

const secretName = /(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|AUTH|HEADERS)($|_)/i

/** Switches such as `CLAUDE_CODE_SKIP_BEDROCK_AUTH=1` have the names of secrets. */
const switchValue = /^(0|1|true|false|yes|no|on|off)$/i

export const isSecret = (name: string, value: string): boolean =>
  (secretName.test(name) && !switchValue.test(value)) || Boolean(URL.parse(value)?.password)

/** The host's common variables and those named in `own`, with `extra` on top. */
export function environment(own: ReadonlyArray<string>, extra: ExtraVariables = {}): Environment {
  const patterns = [...common, ...own]
  const inherited = Object.entries(process.env).filter(([name]) =>
    patterns.some((pattern) => (pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern))
  )
  const variables: Record<string, string> = {}
  const secrets = new Set<string>()
  for (const [name, given] of Object.entries({ ...Object.fromEntries(inherited), ...extra })) {
    if (given === undefined) continue
    const value = typeof given === "string" ? given : Redacted.value(given)
    variables[name] = value
    if (typeof given !== "string" || isSecret(name, value)) secrets.add(value)
  }
  secrets.delete("")
  return { variables, secrets: [...secrets] }
}

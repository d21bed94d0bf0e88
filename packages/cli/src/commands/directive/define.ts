/** What all of `reeve directive …` share: finding the directive and the API, and printing the reply as JSON. */
import { type Api, apiAt, route } from "../../api/Api.ts"
import { connect } from "../../api/connect.ts"
import { usageError } from "../../exit.ts"
import { type Command, command, flag, type Input, type Parameters } from "../../grammar/Command.ts"
import { printJson } from "../../terminal/output.ts"
import { placeFlags } from "../flags.ts"

const shared = {
  directiveId: flag.text("ID", "The directive. Default: REEVE_DIRECTIVE_ID"),
  json: flag.switch("Changes nothing: the output is always JSON"),
  ...placeFlags
}

interface Definition<P extends Parameters> extends Omit<Command<P>, "run"> {
  /** `directive` is the directive's path in the API. */
  call(api: Api, directive: string, input: Input<P>): Promise<unknown>
}

export const onDirective = <P extends Parameters>(definition: Definition<P>): Command =>
  command({
    ...definition,
    parameters: { ...definition.parameters, ...shared, ...definition.parameters },
    async run(both) {
      // A command's own parameter replaces a shared one only for `--json`, which is not read here.
      const input = both as Input<P> & Input<typeof shared>
      const id = input.directiveId ?? process.env["REEVE_DIRECTIVE_ID"]
      if (!id) throw usageError("No directive is named. Give --directive-id, or set REEVE_DIRECTIVE_ID.")
      printJson(await connect(input, (address) => definition.call(apiAt(address), route`/directives/${id}`, input)))
    }
  })

/** The fields of a JSON object that was given as a flag. */
export function fieldsOf(value: unknown, name: string): object {
  if (value === undefined || (value instanceof Object && !Array.isArray(value))) return value ?? {}
  throw usageError(`${name} must be a JSON object.`)
}

export const orNothing = <A>(list: ReadonlyArray<A>): ReadonlyArray<A> | undefined =>
  list.length > 0 ? list : undefined

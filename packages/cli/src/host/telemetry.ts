/** What a server tells its operator: structured logs on stderr, and OpenTelemetry by the standard variables. */
import type { Event, Reeve } from "@reeve/core"
import * as ConfigProvider from "effect/ConfigProvider"
import * as Effect from "effect/Effect"
import * as FetchHttpClient from "effect/http/FetchHttpClient"
import * as Layer from "effect/Layer"
import * as Logger from "effect/Logger"
import * as Metric from "effect/Metric"
import * as Otlp from "effect/observability/Otlp"
import * as OtlpSerialization from "effect/observability/OtlpSerialization"
import * as Stream from "effect/Stream"
import { usageError } from "../exit.ts"
import { version } from "../manifest.ts"
import { harmlessJson, tell } from "../terminal/output.ts"

export function logging(asJson: boolean): Layer.Layer<never> {
  const json = Logger.map(Logger.formatJson, (line) => void process.stderr.write(`${harmlessJson(line)}\n`))
  return Logger.layer([asJson ? json : Logger.map(Logger.formatLogFmt, (line) => tell([line])), Logger.tracerLogger])
}

/** The specification's defaults, which Effect does not assume. Nothing is sent until an endpoint is set. */
const defaults = {
  OTEL_TRACES_EXPORTER: "otlp",
  OTEL_METRICS_EXPORTER: "otlp",
  OTEL_LOGS_EXPORTER: "otlp",
  OTEL_SERVICE_VERSION: version
}

export function exporting(): Layer.Layer<never> {
  const given = Object.entries(process.env).filter(([name, value]) => name.startsWith("OTEL_") && value)
  if (!given.some(([name]) => name.endsWith("_ENDPOINT"))) return Layer.empty
  const protocol = process.env["OTEL_EXPORTER_OTLP_PROTOCOL"] || "http/protobuf"
  if (protocol !== "http/protobuf" && protocol !== "http/json") {
    throw usageError(`OTEL_EXPORTER_OTLP_PROTOCOL must be http/protobuf or http/json, but is "${protocol}".`)
  }
  const isNamed = /(^|,)\s*service\.name=/.test(process.env["OTEL_RESOURCE_ATTRIBUTES"] ?? "")
  const env = { ...defaults, ...(!isNamed && { OTEL_SERVICE_NAME: "reeve" }), ...Object.fromEntries(given) }
  return Otlp.layerFromConfig().pipe(
    Layer.provide([
      protocol === "http/json" ? OtlpSerialization.layerJson : OtlpSerialization.layerProtobuf,
      FetchHttpClient.layer,
      ConfigProvider.layer(ConfigProvider.fromEnv({ env }))
    ])
  )
}

const eventCount = Metric.counter("reeve.events", { description: "Events, by type.", incremental: true })

const levels = { debug: "Debug", info: "Info", warning: "Warn", error: "Error" } as const

/** An event's data stays out of the log, since it holds what users and agents wrote. */
const record = ({ eventType, severity, directiveId, stepId, sequence }: Event): Effect.Effect<void> =>
  Effect.andThen(
    Metric.update(Metric.withAttributes(eventCount, { type: eventType }), 1),
    Effect.annotateLogs(Effect.logWithLevel(levels[severity])(eventType), { directiveId, stepId, sequence })
  )

/** Logs and counts the events of every directive, until it is interrupted. */
export const recordEvents = ({ events }: Reeve.Services): Effect.Effect<void> =>
  Effect.ignore(Stream.runForEach(events.streamAll(), record), { log: "Warn" })

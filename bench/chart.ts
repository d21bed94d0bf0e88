// Draws the comparison as an SVG of horizontal bars, one panel a workload.
import { figure } from "./statistics.ts"

export interface Panel {
  readonly title: string
  readonly bars: ReadonlyArray<{ readonly label: string; readonly value: number; readonly isOurs: boolean }>
}

const [panelWidth, panelHeight, labelWidth, barWidth, rowHeight] = [460, 190, 170, 220, 24]

function draw({ title, bars }: Panel, index: number): string {
  const longest = Math.max(...bars.map(({ value }) => value))
  const rows = bars.map(({ label, value, isOurs }, row) => {
    const [y, width] = [34 + row * rowHeight, Math.max(1, Math.round((value / longest) * barWidth))]
    return [
      `<text x="${labelWidth - 8}" y="${y + 13}" text-anchor="end">${label}</text>`,
      `<rect x="${labelWidth}" y="${y}" width="${width}" height="18" rx="2" fill="${isOurs ? "#2563eb" : "#a3aab5"}"/>`,
      `<text x="${labelWidth + width + 6}" y="${y + 13}">${figure(value)}</text>`
    ].join("")
  })
  const place = `translate(${12 + (index % 2) * panelWidth} ${8 + Math.floor(index / 2) * panelHeight})`
  return [
    `<g transform="${place}">`,
    `<text y="20" font-weight="600" font-size="13">${title}</text>`,
    ...rows,
    "</g>"
  ].join("\n")
}

export function chart(panels: ReadonlyArray<Panel>): string {
  const size = `width="${2 * panelWidth + 24}" height="${Math.ceil(panels.length / 2) * panelHeight + 12}"`
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="12" fill="#1f2430">`,
    `<rect ${size} fill="#fff"/>`,
    ...panels.map(draw),
    "</svg>\n"
  ].join("\n")
}

// Templates at true size, with a scale along their edges and their charts on their faces.
#import "sheet.typ": *
#import "panel.typ": panel
#import "cut-outs.typ": advice, ruler

#let rim = 6mm
#let ems-in-a-panel = 22
#let lengths(pair) = pair.map(length => length * 1mm)

#let ticks(width, height, unit) = {
  let tick(x, y, angle) = place(dx: x, dy: y, line(angle: angle, length: 2mm, stroke: 0.6pt))
  let label(x, y, n) = place(dx: x - 3mm, dy: y - 3mm, box(width: 6mm, height: 6mm, align(center + horizon, str(n))))
  set text(7pt)
  for n in range(1, calc.ceil(width / unit - 0.001)) {
    tick(n * unit, 0mm, 90deg) + tick(n * unit, height, -90deg) + label(n * unit, 3.6mm, n)
  }
  for n in range(1, calc.ceil(height / unit - 0.001)) {
    tick(0mm, n * unit, 0deg) + tick(width, n * unit, 180deg) + label(3.9mm, n * unit, n)
  }
}

// The title, and the charts too if there is room.
#let face(tile, unit-name) = context {
  let (width, height) = lengths(tile.size).map(side => side - 2 * rim)
  let size = tile.template.size.map(str).join(" × ") + " " + unit-name
  let piece = if tile.of > 1 [ · piece #tile.number of #tile.of]
  let title = align(center, text(1.9em, weight: "bold", tile.template.title) + linebreak() + size + piece)
  let panels = if tile.number == 1 { tile.template.panels } else { () }
  let whole = stack(spacing: 1.2em, title, ..panels.map(data => panel(data, dark: false, air: 0.15em)))
  let load(size) = height-of(text(size, whole), width: width) / height
  let most = calc.min(12pt, width / ems-in-a-panel)
  let size = if most > 7pt { largest(load, 7pt, most) }
  let body = if size == none { text(calc.min(10pt, width / 9), title) } else { text(size, whole) }
  place(center + horizon, block(width: width, body))
}

#let tile(it, unit, unit-name) = {
  let ((width, height), (x, y), (right, below)) = (it.size, it.start, it.flaps).map(lengths)
  let flap(..size, label) = rect(..size, fill: luma(225), stroke: 0.4pt, inset: 0pt, align(center + horizon, label))
  let glue = text(8pt)[glue under the next piece]
  if right > 0mm { place(dx: width, flap(width: right, height: height, rotate(90deg, reflow: true, glue))) }
  if below > 0mm { place(dy: height, flap(width: width, height: below, glue)) }
  block(width: width, height: height, stroke: 0.8pt, clip: true, {
    place(dx: -x, dy: -y, ticks(..lengths(it.whole), unit))
    if calc.min(width, height) > 3 * rim { face(it, unit-name) }
  })
}

#let scale-check(it) = block(width: it.size.at(0) * 1mm, height: it.size.at(1) * 1mm, inset: (top: 6mm), grid(
  columns: (8mm, 8mm, 1fr),
  column-gutter: 2mm,
  ..(ruler(4, 1in, "in"), ruler(10, 1cm, "cm")).map(it => rotate(90deg, reflow: true, it)),
  [
    #set par(spacing: 1em)
    #text(15pt, weight: "bold")[Check the scale]

    Lay your own ruler against these two before you cut.

    #advice

    Cut along the outline. On clear film, you can see the units under a template.
  ],
))

#let templates(data) = for tiles in data.sheets {
  sheet(advice, for it in tiles {
    let (x, y) = lengths(it.at)
    place(dx: x, dy: y, if it.template == none { scale-check(it) } else { tile(it, data.unit * 1mm, data.unit-name) })
  })
}

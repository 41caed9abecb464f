// Pocket charts, four to a sheet. They lie evenly on it, so two sheets also print back to back.
#import "sheet.typ": *
#import "panel.typ": dagger, lines-in, panel

#let (rim, foot, between) = (2.5mm, 10pt, 4pt)
#let face = (room.width, room.height).map(side => side / 2 - 2 * rim)
#let (least-size, most-size) = (8.6pt, 10pt) // a panel's rule numbers are then 7pt
#let most-air = 0.45em

#let charts(panels, width, height) = context {
  let body(size, air) = text(size, stack(spacing: between, ..panels.map(data => panel(data, air: air))))
  let needs(size) = height-of(body(size, 0pt), width: width)
  let size = largest(size => needs(size) / height, least-size, most-size)
  if size == none { return shrunk(body(least-size, 0pt), height, width: width) }
  let air = (height - needs(size)) / calc.max(1, panels.map(lines-in).sum())
  body(size, calc.min(air, most-air.em * size))
}

// A card with a wide panel is read sideways.
#let pocket-card(data, number, count) = {
  let is-wide = data.panels.any(data => data.wide)
  let (width, height) = if is-wide { face.rev() } else { face }
  let legend = if data.is-changed [#dagger house rule · ]
  rotate(if is-wide { -90deg } else { 0deg }, reflow: true, block(width: width, {
    block(width: width, height: height - foot, charts(data.panels, width, height - foot))
    block(width: width, height: foot, align(bottom, text(7pt)[#job.rulebook #h(1fr) #legend #number of #count]))
  }))
}

#let pocket(cards) = for four in cards.enumerate(start: 1).chunks(4) {
  sheet([Cut along the dashed lines], grid(
    columns: (room.width / 2,) * 2,
    rows: (room.height / 2,) * 2,
    inset: rim,
    stroke: (thickness: 0.4pt, dash: "dashed"),
    ..four.map(((number, data)) => pocket-card(data, number, cards.len())),
  ))
}

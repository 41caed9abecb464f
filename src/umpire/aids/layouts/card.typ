// The scenario card, a campaign's boards, two to a page, and any plan of the players' own boards.
#import "sheet.typ": *
#import "panel.typ": note, panel

#let legend(data) = text(8.5pt, par(leading: 3pt, {
  let key((name, svg)) = box(box(stroke: 0.3pt, baseline: 28%, picture(svg, height: 17pt)) + h(2.5pt) + name)
  if data.legend != () { data.legend.map(key).join(h(7pt, weak: true) + sym.zws) + linebreak() }
  emph(data.key)
}))

#let map(svg, width, height) = context {
  let is-wide = measure(picture(svg, width: width)).height <= height
  align(center, if is-wide { picture(svg, width: width) } else { picture(svg, height: height) })
}

#let prose(paragraphs) = if paragraphs != () { paragraphs.map(par).join() }

#let side(number, data) = panel(
  data.panel,
  dark: number == 1,
  opening: if data.briefing != () { emph(prose(data.briefing)) },
  breakable: true,
)

#let side-by-side(panels) = grid(
  columns: (1fr,) * panels.len(),
  column-gutter: gap,
  ..panels.map(data => panel(data, breakable: true)),
)

#let front(data, share) = {
  let is-campaign = data.boards != ()
  let parts = (
    banner(job.title, data.scale),
    prose(data.briefing),
    if data.map != none { map(data.map, room.width, room.height * if is-campaign { 0.4 } else { share }) },
    if data.map != none and not is-campaign { legend(data) },
    grid(columns: (1fr, 1fr), column-gutter: gap, ..data.sides.enumerate().map(pair => side(..pair))),
    panel(data.victory, breakable: true),
    if data.particulars.notes != () { panel(data.particulars, breakable: true) },
    ..data.more.chunks(2).map(side-by-side),
    text(0.9em, par(data.in-play.map(note).join(" "))),
  )
  parts.filter(part => part != none).map(part => block(width: 100%, part)).join(v(gap))
}

#let board(data) = block(breakable: false, grid(
  columns: (1fr, 20%),
  column-gutter: gap,
  map(data.map, room.width * 0.8 - gap, room.height * 0.43), pad(top: 12pt, text(usual-size, panel(data.panel))),
))

#let plan(data) = sheet([A plan to pencil on], sideways: data.sideways, {
  banner(job.title, [Map])
  v(gap)
  align(center, picture(data.picture, width: data.width * 1mm))
})

#let card(data) = {
  let fitted = context { // long lists of forces leave less of the page to the map
    let is-long = height-of(text(8pt, front(data, 0.5))) > room.height
    on-one-page(front(data, if is-long { 0.4 } else { 0.5 }), most: 12pt)
  }
  sheet(if data.plans == () [Scenario card · north is at the top] else [Scenario card], fitted + lines-for-notes)
  for each in data.plans { plan(each) }
  for pair in data.boards.chunks(2) {
    sheet([#job.title · north is at the top], pair.map(board).join(v(1fr)) + v(1fr) + legend(data))
  }
}

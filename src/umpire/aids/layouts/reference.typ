// The reference sheet. Each of its pages takes the largest type that fits, and spreads what room is left.
#import "sheet.typ": *
#import "panel.typ": lines-in, note, panel, section, small-print, title-bar

#let column-width = (room.width - gap) / 2
#let most-air = 0.5em
#let (least-size, most-size) = (6.5pt, 11.5pt)

// A wide panel is a band by itself. Narrow ones in a row share a band of two columns.
#let bands(entries) = {
  let found = ()
  for entry in entries {
    if entry.data.wide or found == () or found.last().first().data.wide { found.push(()) }
    found.last().push(entry)
  }
  found
}

#let stacked(entries, air: 0pt, spacing: gap) = stack(
  spacing: spacing,
  ..entries.map(entry => panel(entry.data, number: entry.number, air: air)),
)

// The band's columns, cut where they come out most even: the entries and the height of each.
#let columns-of(band, size) = {
  let width = if band.len() == 1 { room.width } else { column-width }
  let heights = band.map(entry => height-of(text(size, stacked((entry,))), width: width))
  let column(from, to) = (entries: band.slice(from, to), height: heights.slice(from, to).sum() + (to - from - 1) * gap)
  if band.len() == 1 { return (column(0, 1),) }
  let cuts = range(1, band.len()).map(cut => (column(0, cut), column(cut, band.len())))
  cuts.sorted(key: pair => calc.max(..pair.map(column => column.height))).first()
}

#let tallest(columns) = calc.max(..columns.map(column => column.height))
#let lines-of(column) = calc.max(1, column.entries.map(entry => lines-in(entry.data)).sum())

#let spread(columns, height, size) = grid(
  columns: (1fr,) * columns.len(),
  column-gutter: gap,
  ..columns.map(column => {
    let air = calc.min((height - column.height) / lines-of(column), most-air.em * size)
    stacked(column.entries, air: air)
  }),
)

// A page has a `top` or a `bottom` besides its panels.
#let filled-page(top, entries, bottom) = context {
  let plan(size) = bands(entries).map(band => columns-of(band, size))
  let frame(size) = height-of(text(size, top)) + height-of(text(size, bottom))
  let spare(size) = room.height - 1pt - frame(size) - plan(size).map(band => tallest(band) + gap).sum(default: 0pt)
  let size = largest(size => 1 - spare(size) / room.height, least-size, most-size)
  if size == none { size = least-size }
  let lines = plan(size).map(band => calc.min(..band.map(lines-of)))
  let share = calc.max(spare(size), 0pt) / lines.sum(default: 1)
  let body = text(size, {
    let middle = plan(size).zip(lines).map(((band, count)) => spread(band, tallest(band) + share * count, size))
    stack(spacing: gap, ..(top, ..middle, bottom).filter(part => part != none))
  })
  block(height: room.height, breakable: false, shrunk(body, room.height))
}

#let index-entry(entry) = grid(
  columns: (1fr, auto, 2.65em),
  align: (left, right + bottom, right + bottom),
  entry.word + box(width: 1fr, outset: (x: -1.5pt), stroke: (bottom: (thickness: 0.6pt, paint: luma(100), dash: "dotted"))),
  text(weight: "bold", str(entry.panel)),
  text(0.85em, entry.rule),
)

#let whereabouts(pages) = {
  let (..earlier, _) = pages.enumerate(start: 1).filter(((_, entries)) => entries != ())
  let span(entries) = str(entries.first().number) + "–" + str(entries.last().number)
  let places = earlier.map(((page, entries)) => span(entries) + " are on page " + str(page) + ", ")
  "panels " + places.join() + "the rest on page " + str(pages.len())
}

#let index(entries, pages) = if entries != () {
  let key = "panel, then rule · " + whereabouts(pages)
  let list = context {
    let size = calc.max(0.8 * text.size, calc.min(0.95 * text.size, small-print))
    let across = calc.min(calc.floor(room.width / (12 * size)), 7)
    let strips = entries.chunks(calc.ceil(entries.len() / across))
    let columns = strips.map(strip => stack(spacing: 0.36em, ..strip.map(index-entry)))
    text(size, grid(columns: (1fr,) * across, column-gutter: 1em, ..columns))
  }
  block(width: 100%, stroke: 0.7pt, {
    title-bar((title: "Index", rules: (key,)), none, true)
    section(list, 0pt, ruled: false)
  })
}

#let reference(data) = {
  let entries = data.panels.enumerate(start: 1).map(((number, data)) => (number: number, data: data))
  let sheets = range(1, calc.max(1, ..data.panels.map(data => data.sheet)) + 1)
  let on(sheet, back) = entries.filter(entry => (entry.data.sheet, entry.data.back) == (sheet, back))
  let pages = sheets.map(sheet => (on(sheet, false), on(sheet, true))).sum()
  let in-play = v(4pt) + text(8.5pt, par(data.in-play.map(note).join(" ")))
  let aside = if job.title == job.rulebook [Reference sheet] else [Reference sheet for #emph(job.title)]
  for (number, entries) in pages.enumerate(start: 1) {
    let top = if number == 1 { banner(job.rulebook, aside) + in-play }
    let bottom = if number == pages.len() { index(data.index, pages) }
    sheet([Page #number of #pages.len()], filled-page(top, entries, bottom))
  }
}

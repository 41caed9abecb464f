// A panel: its title bar, chart, modifiers and notes.
#let shade = luma(232)
#let rule = 0.4pt + luma(120)
#let dagger = "†"
#let longest-lead = 44
#let long-run = regex("[^\\s☐]{22}")
#let divided = (stroke: (x, _) => (left: if x > 0 { 0.7pt }), inset: (x: 0.35pt))
#let small-print = 8.4pt

#let tick-box = box(width: 0.95em, height: 0.95em, stroke: 0.7pt, fill: white, baseline: 0.17em)

// A very long word may be broken.
#let words(string) = {
  let breakable = string.replace(long-run, found => found.text + "\u{200b}")
  breakable.split("☐").join(h(0.12em) + tick-box + h(0.12em))
}

// What comes before a colon, early in a note, is bold.
#let note(string) = {
  let colon = string.position(": ")
  if colon == none or colon > longest-lead or ". " in string.slice(0, colon) { return words(string) }
  text(weight: "bold", string.slice(0, colon + 1)) + words(string.slice(colon + 1))
}

#let title-bar(data, number, dark) = block(
  width: 100%,
  fill: if dark { luma(25) } else { white },
  stroke: 0.7pt,
  inset: (x: 0.45em, y: 0.36em),
  sticky: true,
  text(fill: if dark { white } else { black }, grid(
    columns: (1fr, auto),
    column-gutter: 0.5em,
    align: horizon,
    text(1.15em, weight: "bold", if number != none { str(number) + h(0.55em) } + words(data.title)),
    text(0.82em, weight: "semibold", data.rules.join(" · ")),
  )),
)

#let cell(data, string, column, is-head) = {
  let is-prose = column in data.prose
  let is-figure = column > 0 and not is-prose
  let size = if is-head { 0.95em } else if is-figure and data.widths == () and data.strips == 1 { 1.12em } else { 1em }
  let weight = if is-prose and not is-head { "regular" } else if column == 0 { "semibold" } else { "bold" }
  let body = text(size, weight: weight, words(string))
  let changed = if string.ends-with(dagger) { (stroke: 1.3pt + black, fill: white) } else { (:) }
  grid.cell(align: horizon + if is-figure { center } else { left }, ..changed, body)
}

#let widths(data) = {
  if data.widths != () { return data.widths.map(share => share * 1fr) }
  let columns = range(data.rows.first().len())
  let stretches(column) = if data.prose == () { column > 0 } else { column in data.prose }
  columns.map(column => if stretches(column) { 1fr } else { auto })
}

#let darkest = 175

// Rows are striped, unless the columns are shaded. Then an empty cell stays white.
#let fill-of(data, rows, column, row) = if data.shades != () {
  if row < 0 or rows.at(row).at(column) != "" { luma(int(255 - (255 - darkest) * data.shades.at(column))) }
} else if row < 0 { luma(205) } else if calc.odd(row) { shade }

#let line-above(data, row) = if data.shades != () and row >= 0 {
  if row == 0 { 1.4pt } else if calc.rem(row, data.group) == 0 { 0.7pt } else { 0.25pt + luma(120) }
}

#let chart(data, rows, air) = {
  let heads = int(data.head != ())
  let line(cells, is-head) = cells.enumerate().map(((column, string)) => cell(data, string, column, is-head))
  grid(
    columns: widths(data),
    inset: (x, y) => (
      x: if x == 0 or x in data.prose { 0.4em } else if data.widths == () and data.prose != () { 0.3em } else { 0.05em },
      y: air + if data.strips > 1 { 0.19em } else { 0.26em },
    ),
    fill: (x, y) => fill-of(data, rows, x, y - heads),
    stroke: (x, y) => (left: if x > 0 and data.strips == 1 { rule }, top: line-above(data, y - heads)),
    ..if heads > 0 { (grid.header(..line(data.head, true)),) },
    ..rows.map(row => line(row, false)).flatten(),
  )
}

// A chart of many figures is set smaller than the page, so that its columns stay apart.
#let squeeze(data) = if data.prose != () or data.widths != () { 1 } else {
  let letters(column) = calc.max(..data.rows.map(row => row.at(column).clusters().len())) + 1
  let (names, ..figures) = range(data.rows.first().len()).map(letters)
  let room = if not data.wide { 52 } else if data.modifiers == () { 92 } else { 78 }
  calc.min(1, room / (names + figures.len() * calc.max(0, ..figures)))
}

// A long list is in small print. On a page whose type is smaller still, it has room for one more strip.
#let charts(data, air) = if data.strips == 1 { text(squeeze(data) * 1em, chart(data, data.rows, air)) } else {
  context {
    let across = data.strips + int(text.size < 0.92 * small-print)
    let strips = data.rows.chunks(calc.ceil(data.rows.len() / across)).map(rows => chart(data, rows, air))
    text(calc.min(0.95 * text.size, small-print), grid(columns: (1fr,) * across, ..divided, ..strips))
  }
}

#let modifier(shift) = (
  text(1.12em, weight: "bold", if shift.value < 0 { "−" } else { "+" } + str(calc.abs(shift.value))),
  shift.name,
)

#let section(body, air, ruled: true) = block(
  width: 100%,
  inset: (x: 0.45em, y: 0.4em + air),
  stroke: (top: if ruled { rule }),
  body,
)

#let modifiers-below(data, air) = section(
  data.modifiers.map(shift => box(modifier(shift).join(" "))).join(h(1.1em, weak: true) + sym.zws),
  air,
)

#let modifiers-beside(data, air) = grid(
  columns: (auto, 1fr),
  align: horizon,
  inset: (x, _) => (left: 0.45em, right: x * 0.3em, y: 0.26em + air),
  grid.cell(colspan: 2, fill: luma(205), text(0.95em, weight: "bold")[Modifiers]),
  ..data.modifiers.map(modifier).flatten(),
)

// How many times over a panel grows by its `air`.
#let lines-in(data) = {
  let rows = calc.ceil(data.rows.len() / data.strips) + int(data.head != ())
  2 * (rows + int(data.modifiers != () and not data.wide) + data.notes.len())
}

// `air` is extra room above and below each line, to fill a page. `opening` goes before the notes.
#let panel(data, number: none, air: 0pt, dark: true, opening: none, breakable: false) = block(
  width: 100%,
  stroke: 0.7pt,
  inset: 0.35pt,
  breakable: breakable,
  {
    set align(left + top)
    title-bar(data, number, dark)
    if data.wide and data.modifiers != () and data.rows != () {
      grid(
        columns: (1fr, 24%),
        ..divided,
        charts(data, air), modifiers-beside(data, air),
      )
    } else {
      if data.rows != () { charts(data, air) }
      if data.modifiers != () { modifiers-below(data, air) }
    }
    if opening != none { section(opening, air, ruled: false) }
    if data.notes != () {
      section(stack(spacing: 0.55em + 2 * air, ..data.notes.map(string => par(note(string)))), air)
    }
  },
)

// What every sheet shares: its margins, its heading and footer, and fitting type to the room.
#let job = json(bytes(sys.inputs.job))

#let margin = (x: 9mm, y: 11mm) // as MARGINS in cut_outs.py
#let room = (width: job.paper.width * 1mm - 2 * margin.x, height: job.paper.height * 1mm - 2 * margin.y)
#let gap = 7pt
#let usual-size = 9.5pt

#let sheet(note, body, sideways: false) = page(
  flipped: sideways,
  margin: margin,
  footer: text(7pt, grid(columns: (1fr, auto), column-gutter: 1em, job.credit, note)),
  body,
)

#let banner(title, aside) = block(width: 100%, stroke: (bottom: 1.5pt), inset: (bottom: 5.5pt), grid(
  columns: (auto, 1fr),
  column-gutter: 1em,
  align: (bottom, bottom + right),
  text(if title.len() > 36 { 11pt } else { 21pt }, weight: "bold", title), text(11pt, aside),
))

#let picture(svg, ..size) = image(bytes(svg), format: "svg", ..size)

#let height-of(body, width: room.width) = measure(block(width: width, body)).height

// About the largest size of type whose `load`, its share of the room, is at most 1; or none, if the `least` is too large.
// Setting type is slow, so this interpolates, and stops when the room is nearly full.
#let largest(load, least, most) = {
  let high = (size: most, load: load(most))
  if high.load <= 1 { return most }
  let low = (size: least, load: load(least))
  if low.load > 1 { return none }
  for _ in range(4) {
    if low.load > 0.975 { break }
    let size = low.size + (high.size - low.size) * (0.995 - low.load) / (high.load - low.load)
    let tried = (size: size, load: load(size))
    if tried.load <= 1 { low = tried } else { high = tried }
  }
  low.size
}

// The body on one page, if type of a legible size allows that. Otherwise it runs on.
#let on-one-page(body, most: 11pt) = context {
  let size = largest(size => height-of(text(size, body)) / room.height, 8pt, most)
  text(if size == none { usual-size } else { size }, body)
}

// Something that cannot be made to fit by its type alone is shrunk as a whole.
#let shrunk(body, height, width: room.width) = {
  let needed = height-of(body, width: width)
  if needed <= height { body } else { scale(height / needed * 100%, reflow: true, block(width: width, body)) }
}

// Whatever room is left on a page.
#let lines-for-notes = block(height: 1fr, width: 100%, layout(size => {
  let count = calc.floor(size.height / 20pt)
  if count > 1 {
    grid(columns: 1fr, rows: (20pt,) * count, stroke: (bottom: 0.4pt), align: bottom, pad(3pt)[*Notes*])
  }
}))

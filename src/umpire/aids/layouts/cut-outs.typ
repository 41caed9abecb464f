// Counters and markers, and the rulers that show whether they were printed at true size.
#import "sheet.typ": *

#let ruler(count, unit, name) = box(width: count * unit, height: 6mm, stroke: (top: 0.7pt), {
  for half in range(2 * count + 1) {
    place(dx: half * unit / 2, line(angle: 90deg, length: if calc.even(half) { 2.6mm } else { 1.4mm }, stroke: 0.5pt))
  }
  for whole in range(count + 1) {
    let label = str(whole) + if whole == count { " " + name }
    place(dx: whole * unit - 5mm, dy: 3.2mm, box(width: 10mm, align(center, text(7.5pt, label))))
  }
})

#let advice = [Print at 100% or “actual size”, never “fit to page”.]

#let heading(title) = block(width: 100%, sticky: true, inset: (bottom: 2mm, right: 4mm), grid(
  columns: (1fr, auto, auto),
  column-gutter: 8mm,
  align: horizon,
  text(15pt, weight: "bold", title), ruler(2, 1in, "in"), ruler(5, 1cm, "cm"),
))

#let rows(size, cells, ..style) = {
  let across = calc.floor(room.width / size)
  for row in cells.chunks(across) { block(breakable: false, grid(columns: (size,) * row.len(), ..style, ..row)) }
}

#let cut-outs(counters, markers) = sheet(advice, {
  if counters != () {
    heading[Counters]
    let pictures = counters.map(counter => picture(counter.picture, width: counter.size * 1mm))
    rows(calc.max(..counters.map(counter => counter.size)) * 1mm, pictures)
    v(5mm, weak: true)
  }
  if markers != () {
    heading[Markers]
    let pictures = markers.map(marker => (picture(marker.picture, width: marker.size * 1mm),) * marker.count)
    rows(markers.first().size * 1mm, pictures.flatten(), stroke: 0.4pt)
  }
})

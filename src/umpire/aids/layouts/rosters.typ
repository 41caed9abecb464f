// A roster sheet for each side, with lines for notes in what room is left.
#import "sheet.typ": *
#import "panel.typ": panel

#let most-rows-on-a-page = 55

#let rosters(sides) = for (number, side) in sides.enumerate() {
  let one(data) = panel(data, dark: number == 1, air: 0.07em, breakable: data.rows.len() > 24)
  let body = (banner(side.name, job.title), ..side.panels.map(one)).join(v(gap))
  let is-long = side.panels.map(data => data.rows.len()).sum() > most-rows-on-a-page
  sheet([Roster: #side.name], if is-long { text(usual-size, body) } else { on-one-page(body) } + lines-for-notes)
}

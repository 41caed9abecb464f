// Lays out the parts in `job`. Its strings are only ever shown, never evaluated.
#import "sheet.typ": job
#import "reference.typ": reference
#import "pocket.typ": pocket
#import "card.typ": card
#import "rosters.typ": rosters
#import "cut-outs.typ": cut-outs
#import "templates.typ": templates

#set document(title: job.title + ": play aids", date: none)
#set page(width: job.paper.width * 1mm, height: job.paper.height * 1mm, footer-descent: 2.2mm)
#set text(font: "Libertinus Serif", size: 10pt, lang: "en", number-type: "lining")
#set par(leading: 0.42em, spacing: 0.5em)
#set block(spacing: 0pt)

#let parts = job.parts
#if "reference" in parts { reference(parts.reference) }
#if "pocket" in parts { pocket(parts.pocket) }
#if "card" in parts { card(parts.card) }
#if "rosters" in parts { rosters(parts.rosters) }
#if "counters" in parts or "markers" in parts {
  cut-outs(parts.at("counters", default: ()), parts.at("markers", default: ()))
}
#if "templates" in parts { templates(parts.templates) }

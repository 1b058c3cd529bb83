// Draws one part of a document, from what typst-input.ts prepares. Its strings are data, and are never read as markup.
#let data = json("/input.json")
#let (accent, muted, tint, rule) = (data.colour, data.ink.muted, data.ink.tint, data.ink.rule).map(rgb)

// Chinese and Japanese share characters but draw some of them differently, so their order depends on the language.
#let fonts(..han) = (
  "Noto Sans", ..han.pos(), "Noto Sans KR", "Noto Sans Thai", "Noto Sans Devanagari", "Noto Sans Hebrew",
  "IBM Plex Sans Arabic", "Noto Sans Symbols2", "Noto Sans Symbols 2", "Noto Sans Math", "Noto Emoji",
)
#let japanese-fonts = fonts("Noto Sans JP", "Noto Sans SC")
#let small = text.with(size: data.detail_scale * 1em, fill: muted, weight: "regular")
#let caption(body) = text(size: 7pt, weight: "bold", fill: muted, tracking: 0.3pt, upper(body))

#set document(title: data.title + " " + data.reference, author: data.letterhead.name)
#set text(
  font: if data.language == "ja" { japanese-fonts } else { fonts("Noto Sans SC", "Noto Sans JP") },
  fallback: false, lang: data.language, size: 9pt, fill: rgb(data.ink.text), hyphenate: false, ligatures: false,
  cjk-latin-spacing: none,
)
#set par(leading: 0.6em, spacing: 0.9em)
#set page(
  paper: "a4",
  flipped: data.is_landscape,
  margin: (x: 44pt, top: 44pt, bottom: 58pt),
  foreground: if data.watermark != none {
    rotate(-45deg, text(size: 60pt, weight: "bold", fill: rgb("#b10e1c1a"), box(width: 800pt, data.watermark)))
  },
  // In a preview, Typst would paint every page's fill over the first page. The pages touch, so each gets an outline.
  fill: none,
  background: if "outline_pages" in sys.inputs { rect(width: 100%, height: 100%, fill: white, stroke: 1pt + muted) },
  footer: context {
    let number = data.page_label.replace("{page}", str(here().page() + data.pages_before))
    set text(size: 7.5pt, fill: muted)
    grid(columns: (1fr, auto), gutter: 16pt, data.footer, number.replace("{pages}", str(counter(page).final().first())))
  },
)
#show heading.where(level: 1): set text(size: 12pt, fill: accent)
#show heading.where(level: 1): set block(above: 22pt, below: 9pt)
#show heading.where(level: 2): set text(size: 9pt)
#show heading.where(level: 2): set block(above: 12pt, below: 6pt)

#let sender = {
  if data.logo_width != none {
    block(below: 8pt, image("/logo", width: data.logo_width * 1pt, alt: data.letterhead.name))
  }
  text(weight: "bold", size: if data.logo_width == none { 15pt } else { 9pt }, data.letterhead.name)
  linebreak()
  small(data.letterhead.lines.join("\n"))
}
#let party(party) = [#caption(party.role) \ #text(weight: "bold", size: 10pt, party.name) \ #party.lines.join("\n")]

#let cover = page(footer: none, {
  sender
  v(1fr)
  block(width: 100%, fill: accent, outset: (x: 44pt), inset: (y: 48pt), {
    set text(fill: white)
    block(text(size: 14pt, data.title + " " + data.reference))
    block(above: 20pt, text(size: 26pt, weight: "bold", data.subject))
  })
  v(24pt)
  party(data.parties.first())
  v(1.4fr)
})

#let opening = {
  grid(
    columns: (1fr, 1fr), gutter: 16pt,
    sender,
    align(right, stack(spacing: 10pt, text(size: 22pt, fill: accent, data.title), text(size: 10pt, fill: muted, data.reference))),
  )
  line(length: 100%, stroke: 1.5pt + accent)
  block(above: 16pt, below: 16pt, text(size: 15pt, weight: "bold", data.subject))
  grid(columns: (1fr,) * 3, gutter: 16pt, ..data.parties.map(party))
  block(spacing: 12pt, line(length: 100%, stroke: 0.5pt + rule))
  grid(
    columns: (1fr,) * 4, column-gutter: 12pt, row-gutter: 13pt,
    ..data.facts.map(fact => [#caption(fact.label) \ #fact.value.replace(" ～ ", " ～\n")]),
  )
  block(above: 14pt, width: 100%, fill: tint, inset: 11pt, radius: 3pt, grid(
    columns: (1fr, auto), align: horizon,
    text(weight: "bold", data.total.label),
    text(size: 14pt, weight: "bold", fill: accent, data.total.value),
  ))
}

#let cells-of(row, count) = {
  let is-tinted = row.kind in ("heading", "total")
  let details = row.at("details", default: ())
  let is-sum = row.kind in ("subtotal", "total")
  row.cells.enumerate().map(((index, cell)) => {
    let body = if index == 0 or is-sum { text(weight: "bold", cell) } else { cell }
    let detail = details.at(index, default: "")
    if detail != "" { body = body + linebreak() + small(detail) }
    if is-tinted { body = text(fill: accent, body) }
    if index == 0 and "depth" in row { body = pad(left: 9pt * row.depth, body) }
    if row.kind == "item" { return body }
    table.cell(
      colspan: if index == 0 { count - row.cells.len() + 1 } else { 1 },
      align: if is-sum { right } else { auto },
      fill: if is-tinted { tint },
      stroke: if row.kind == "continued" { (top: 0pt) } else { (:) },
      body,
    )
  })
}

#let draw-table(source) = {
  if source.at("starts_page", default: false) { pagebreak(weak: true) }
  if source.title != none { heading(source.title) }
  let count = source.columns.len()
  set table.cell(breakable: false)
  text(size: source.font_size * 1pt, number-width: "tabular", table(
    columns: source.widths.map(width => width * 1pt),
    align: source.columns.map(column => if column.at("is_figure", default: false) { right } else { left }),
    inset: (x: source.font_size * 0.5pt, y: 5.5pt),
    stroke: (x: none, y: 0.5pt + rule),
    table.header(..source.columns.map(column => table.cell(
      fill: accent,
      text(fill: white, weight: "bold", column.header),
    ))),
    // As a header of the second level, a section's title is never left alone at the foot of a page.
    ..source.rows.map(row => if row.kind == "heading" {
      table.header(level: 2, repeat: false, ..cells-of(row, count))
    } else { cells-of(row, count) }).flatten(),
  ))
  if "highlight" in source { align(right, text(weight: "bold", fill: accent, source.highlight)) }
  if source.notes.len() > 0 { block(small(source.notes.join("\n"))) }
}

#let draw-paragraph(paragraph) = {
  set text(dir: if paragraph.is_rtl { rtl } else { ltr })
  let body = paragraph.spans.map(span => text(
    weight: if span.bold { "bold" } else { "regular" },
    style: if span.italic { "italic" } else { "normal" },
    span.text,
  )).join()
  block(width: 100%, spacing: 7pt, align(start, if paragraph.marker == none { body } else {
    grid(columns: (18pt, 1fr), paragraph.marker, body)
  }))
}

#let draw-text(source) = {
  if source.title == none { v(10pt) } else { heading(source.title) }
  for passage in source.passages {
    if passage.title != none { heading(level: 2, passage.title) }
    passage.paragraphs.map(draw-paragraph).join()
  }
  if "link" in source {
    block(above: 14pt)[#caption(source.link.label) \ #link(source.link.url, text(fill: accent, source.link.text))]
  }
}

#let draw-signed(signed) = {
  let (signature, unit) = (signed.signature, 0.3pt)
  let at(point) = (point.at(0) * unit, point.at(1) * unit)
  block(above: 8pt, below: 2pt, width: 100%, inset: (bottom: 4pt), if signature.kind == "TYPED" {
    grid(rows: auto, columns: (0pt, 1fr), align: bottom, box(height: data.signature_box.height * unit), text(size: 18pt, style: "italic", signature.text))
  } else {
    box(width: data.signature_box.width * unit, height: data.signature_box.height * unit, for points in signature.strokes {
      let pen = (thickness: 1.1pt, cap: "round", join: "round")
      place(curve(stroke: pen, curve.move(at(points.first())), ..points.map(point => curve.line(at(point)))))
    })
  })
  block(above: 0pt, width: 100%, stroke: (top: 0.5pt + muted), inset: (top: 6pt), signed.lines.join("\n"))
}

#let draw-signatures(source) = block(breakable: false, above: 22pt, {
  heading(source.title)
  source.instruction
  v(4pt)
  grid(columns: (1fr, 1fr), gutter: 20pt, ..source.signers.map(signer => {
    text(weight: "bold", signer.name)
    if "signed" in signer { draw-signed(signer.signed) }
    for blank in signer.blanks {
      block(above: 24pt, width: 100%, stroke: (top: 0.5pt + muted), inset: (top: 4pt), small(blank))
    }
  }))
})

#if "original.pdf" in sys.inputs.at("files", default: "") {
  pdf.attach("original.pdf", mime-type: "application/pdf", relationship: "source", description: data.reference)
}
#if data.pages_before == 0 {
  if data.has_cover { cover }
  opening
}
#for source in data.blocks {
  (table: draw-table, text: draw-text, signatures: draw-signatures).at(source.kind)(source)
}

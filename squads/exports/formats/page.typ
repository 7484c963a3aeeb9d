// Lays out a Document (see document.py). Its strings are only ever placed, never evaluated.
#let doc = json(bytes(sys.inputs.document))

#let (ink, muted, rule, shade) = ("1F2A25", "5A655F", "D9D5CA", "F6F4EE").map(rgb)
#let (accent, accent-tint, warning, warning-tint) = ("1C5D46", "E7F1EB", "8A4B0C", "FCF1DD").map(rgb)

// The font has one weight, so an outline stands in for bold.
#let heavy(body, size: 1em, fill: ink) = text(size: size, fill: fill, stroke: 0.022em + fill, body)

#set document(title: doc.title, author: doc.author)
#set text(
  font: (
    // The Chinese font's dot and quotation marks are a whole character wide.
    ..if doc.language == "en" { ((name: "Libertinus Serif", covers: regex("[·“”‘’]")),) },
    "Noto Sans CJK SC",
    "Noto Sans SC Rare",
    "Noto Emoji",
  ),
  size: 10pt,
  fill: ink,
  lang: doc.language.slice(0, 2),
)
#set par(leading: 0.72em, spacing: 1.1em)
#set page(
  paper: "a4",
  margin: (x: 22mm, top: 20mm, bottom: 22mm),
  footer: context text(size: 8pt, fill: muted, grid(
    columns: (1fr, auto),
    gutter: 2em,
    doc.stamp,
    counter(page).display("1 / 1", both: true),
  )),
)
#set table(stroke: 0.5pt + rule, inset: (x: 6pt, y: 6pt))
#show table: set text(size: 9pt)
#show heading.where(level: 1): it => block(
  above: 24pt, below: 11pt, sticky: true, heavy(it.body, size: 14pt, fill: accent),
)
#show heading.where(level: 2): it => block(
  above: 16pt, below: 8pt, sticky: true, heavy(it.body, size: 11pt),
)
// A long address or number may break anywhere, so that it stays inside its cell.
#show regex("[!-~]{20,}"): it => it.text.clusters().map(box).join()

#let tabulate(it, rows, ..options) = block(breakable: not it.is_whole, table(
  columns: it.shares.map(share => share * 1fr),
  ..options,
  ..for (row, is-whole) in rows.zip(it.whole_rows) {
    row.map(cell => table.cell(breakable: not is-whole, [#cell]))
  },
))
#let panel(fill, body) = block(width: 100%, fill: fill, inset: 10pt, radius: 3pt, body)

#let draw = (
  heading: it => heading(level: 2, it.text),
  paragraph: it => (
    plain: par(it.text),
    hint: block(sticky: it.leads, text(size: 9pt, fill: muted, it.text)),
    notice: panel(warning-tint, text(fill: warning, it.text)),
  ).at(it.tone),
  bullets: it => list(
    marker: if it.has_boxes { box(width: 0.8em, height: 0.8em, stroke: 0.6pt + muted) } else [•],
    spacing: 1em,
    ..it.items,
  ),
  facts: it => tabulate(
    it,
    it.rows.map(((label, value)) => (text(fill: muted, label), value)),
    fill: (x, _) => if x == 0 { shade },
  ),
  table: it => tabulate(
    it,
    it.rows,
    fill: (_, y) => if y == 0 { accent-tint },
    table.header(..it.columns.map(column => heavy(column, fill: accent))),
  ),
  verbatim: it => panel(shade, text(size: 9pt, it.text)),
  diagram: it => layout(room => {
    let picture = image.with(bytes(it.svg), format: "svg", alt: it.description)
    let (width, height) = measure(picture())
    align(center, picture(width: width * calc.min(1, room.width / width, 215mm / height)))
  }),
)

#let blocks(items) = for (index, item) in items.enumerate() {
  let leads = index > 0 and items.at(index - 1).kind == "heading"
  draw.at(item.kind)((..item, leads: leads))
}

#text(size: 11pt, fill: accent, doc.subtitle)
#block(above: 12pt, below: 16pt, heavy(doc.title, size: 22pt))
#blocks(doc.opening)

#for section in doc.sections {
  let body = heading(section.title) + blocks(section.blocks)
  if section.is_wide { page(flipped: true, body) } else { body }
}

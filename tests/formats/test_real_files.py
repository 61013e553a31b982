import html
import io
import json
import textwrap
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from reportlab import platypus
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas

from discourse_tui.engine.formats import csv, limits, load, read_claims

TITLE = "Ferry freed from sandbank"
PARAGRAPHS = [
    [
        "Tugs freed the ferry Marta on Monday, two days after it ran aground off Port Alder in thick fog.",
        "The well-known ship was carrying 212 passengers & a crew of nine.",
        "Dr. Ida Brenn, who leads the U.S. Coast Guard inquiry, said that nobody had been hurt.",
    ],
    [
        "“We were lucky,” she told reporters on the quay at St. Agnes.",
        "The owner has promised to pay for the rescue, which cost about £41,000 in all.",
    ],
]
W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
STAFF = [
    ["Name", "Role", "City"],
    ["Ida Brenn", "mayor", "Kelderby"],
    ["Tom Reed", "chief engineer", "Leeds"],
]
ROWS = ["Name: Ida Brenn; Role: mayor; City: Kelderby", "Name: Tom Reed; Role: chief engineer; City: Leeds"]
BODY, HEADING = (
    ParagraphStyle("body", spaceAfter=6, alignment=4),
    ParagraphStyle("title", fontSize=16, leading=22),
)


def texts(path):
    return [line.text for document in load(path)[0].documents for line in document.lines]


def typeset(flowables, columns=1, **options):
    def margins(canvas, document):
        canvas.setFont("Helvetica", 9)
        canvas.drawString(40, 375, "Alder Gazette, 3 May")
        canvas.drawString(200, 20, str(document.page))

    out, width = io.BytesIO(), 400 / columns
    frames = [platypus.Frame(20 + n * width, 40, width, 320) for n in range(columns)]
    pages = [platypus.PageTemplate(frames=frames, onPage=margins)]
    platypus.BaseDocTemplate(out, pagesize=(440, 400), pageTemplates=pages, **options).build(flowables)
    return out.getvalue()


def drawn(draw):
    canvas = Canvas(out := io.BytesIO())
    draw(canvas)
    canvas.save()
    return out.getvalue()


def as_pdf(paragraphs, columns=1):
    body = (platypus.Paragraph(html.escape(text), BODY) for text in paragraphs)
    return typeset([platypus.Paragraph(TITLE, HEADING), *body], columns)


def word_file(fill):
    fill(document := docx.Document())
    document.save(out := io.BytesIO())
    return out.getvalue()


def as_docx(paragraphs):
    def fill(document):
        document.sections[0].header.paragraphs[0].text = "Alder Gazette"
        document.add_heading(TITLE)
        for text in paragraphs:
            document.add_paragraph(text)

    return word_file(fill)


def as_html(paragraphs):
    body = "".join(
        f"<p>{textwrap.fill(html.escape(text), 30, break_on_hyphens=False)}" for text in paragraphs
    )
    return f"""<!DOCTYPE html><title>{TITLE} | Gazette</title><script>let a = "<p>No.";</script>
        <header><a href="/">Gazette</a> Since 1850</header><nav>Home News</nav>
        <div class="cookie-banner">We use cookies.</div>
        <ul><li><a href="a">Sport</a><li><a href="b">Arts</a></ul>
        <div class="has-sidebar"><h1>{TITLE}</h1>{body}</div>
        <aside>Read more.</aside><footer>© Gazette</footer>"""


WRITERS = {
    "a.txt": lambda ps: "\n\n".join([TITLE, *(textwrap.fill(text, 60) for text in ps)]),
    "a.md": lambda ps: "\n\n".join([f"# {TITLE}", *ps]),
    "a.html": as_html,
    "a.docx": as_docx,
    "a.pdf": as_pdf,
    "columns.pdf": lambda ps: as_pdf(ps, columns=2),
    "a.json": lambda ps: json.dumps({"title": TITLE, "text": "\n\n".join(ps)}, indent=1),
    "wrapped.json": lambda ps: json.dumps({"articles": [{"headline": TITLE, "body": ps}]}),
    "a.csv": lambda ps: csv([{"Title": TITLE, "Text": "\n\n".join(ps)}]),
}


@pytest.mark.parametrize("name", WRITERS)
def test_an_article_gives_the_same_sentences_in_every_format(save, name):
    paragraphs = PARAGRAPHS * 9
    [topic] = load(save(WRITERS[name]([" ".join(one) for one in paragraphs]), name))
    assert topic.documents[0].headline.text == TITLE
    assert [place.sentence.text for place in topic.places] == [text for one in paragraphs for text in one]
    assert topic.warnings == ()


@pytest.mark.parametrize("name", [name for name in WRITERS if name != "a.csv"])
def test_standard_input_is_told_by_its_content(monkeypatch, name):
    content = WRITERS[name](PARAGRAPHS[1])
    monkeypatch.setattr(
        "sys.stdin", io.TextIOWrapper(io.BytesIO(content if isinstance(content, bytes) else content.encode()))
    )
    assert [claim.text for claim in read_claims("-").lines] == [TITLE, *PARAGRAPHS[1]]


def word_table(document):
    table = document.add_table(len(STAFF), 3)
    for row, values in zip(table.rows, STAFF, strict=True):
        for cell, value in zip(row.cells, values, strict=True):
            cell.text = value


TABLES = {
    "a.md": lambda: "\n".join("|".join(row) for row in [STAFF[0], ["---"] * 3, *STAFF[1:]]),
    "a.html": lambda: "<table>" + "".join("<tr><td>" + "<td>".join(row) for row in STAFF),
    "a.csv": lambda: "Our staff;;\n;;\n" + "\n".join(";".join(row) for row in STAFF),
    "fenced.csv": lambda: "```csv\n" + "\n".join(map(",".join, STAFF)) + "\n```\n",
    "a.json": lambda: json.dumps([dict(zip(STAFF[0], row, strict=True)) for row in STAFF[1:]]),
    "a.docx": lambda: word_file(word_table),
    "a.pdf": lambda: typeset([platypus.Table(STAFF, style=[("GRID", (0, 0), (-1, -1), 0.5, "black")])]),
}


@pytest.mark.parametrize("name", TABLES)
def test_a_row_is_a_sentence_with_its_headers(save, name):
    assert texts(save(TABLES[name](), name)) == ROWS


def test_merged_cells_and_headers_down_the_side(save):
    page = """<table><tr><th rowspan=2>Town<th colspan=2>Homes<tr><th>dry<th>wet
        <tr><td rowspan=2>Alder<td>1<td>2<tr><td>3<td>4</table>
        <table><tr><th>Built<td>1142<tr><th>Closed<td>1530</table>"""
    assert texts(save(page, "a.html")) == [
        "Town: Alder; Homes dry: 1; Homes wet: 2",
        "Town: Alder; Homes dry: 3; Homes wet: 4",
        "Built: 1142",
        "Closed: 1530",
    ]


def test_boxes_in_tables_and_after_their_words(save):
    text = "Roof repaired ☒ Wall repaired ☐\n\nJob|Done\n-|-\nGate|☐\nDoor|☒ yes ☐ no"
    assert texts(save(text, "a.md")) == ["Roof repaired", "Job: Door; Done: ☒ yes"]


def revised_word(document):
    runs = """<w:r><w:t xml:space="preserve">The school </w:t></w:r>
        <w:del><w:r><w:delText>shut </w:delText></w:r></w:del>
        <w:r><w:rPr><w:dstrike/></w:rPr><w:t>burned </w:t></w:r>
        <w:moveFrom><w:r><w:t>moved </w:t></w:r></w:moveFrom>
        <w:ins><w:r><w:rPr><w:strike w:val="0"/></w:rPr><w:t>stayed open.</w:t></w:r></w:ins>"""
    document.element.body.insert(0, parse_xml(f"<w:p {W}>{runs}</w:p>"))
    document.add_paragraph("☒ Roof repaired ☐ Wall repaired")


def revised_pdf():
    lines = [
        "The school <strike>shut down</strike> <u>stayed</u> open.",
        "[x] Roof repaired",
        "[ ] Wall repaired",
    ]
    return typeset([platypus.Paragraph(line, BODY) for line in lines])


REVISED = {
    "a.md": lambda: "The school ~~shut~~ stayed open.\n\n- [x] Roof repaired\n- [ ] Wall repaired",
    "a.txt": lambda: "The school stayed open.\n[x] Roof repaired\n[ ] Wall repaired",
    "a.html": lambda: (
        """<p>The school <del>shut</del> <span style="text-decoration: line-through">fell</span>
        stayed open.<sup>[1]</sup><p hidden>It sank.</p></html><input type=checkbox checked>Roof repaired
        <label><input type=checkbox> Wall repaired</label>"""
    ),
    "a.docx": lambda: word_file(revised_word),
    "a.pdf": revised_pdf,
}


@pytest.mark.parametrize("name", REVISED)
def test_what_is_struck_out_or_unticked_asserts_nothing(save, name):
    assert texts(save(REVISED[name](), name)) == ["The school stayed open.", "Roof repaired"]


def test_a_pdf_keeps_its_columns_and_pages_and_loses_its_hyphens(save):
    left = ["The board dis-", "missed its well-", "known director in", "March, and then the"]
    right = ["flood destroyed the", "factory in Leeds. The", "owners soon agreed to", "a long merger with"]

    def draw(canvas):
        for number, pair in enumerate(zip(left, right, strict=True)):
            for x, text in zip((72, 190), pair, strict=True):
                canvas.drawString(x, 700 - 14 * number, text)
        canvas.drawString(280, 40, "Page 1 of 2")
        canvas.showPage()
        canvas.drawString(72, 700, "Borel. Profits fell.")
        canvas.drawString(280, 40, "Page 2 of 2")

    [topic] = load(save(drawn(draw), "a.pdf"))
    assert [(place.sentence.text, place.sentence.page) for place in topic.places] == [
        (
            "The board dismissed its well-known director in March, "
            "and then the flood destroyed the factory in Leeds.",
            1,
        ),
        ("The owners soon agreed to a long merger with Borel.", 1),
        ("Profits fell.", 2),
    ]


def scan(canvas):
    from PIL import Image

    canvas.drawInlineImage(Image.new("L", (8, 8)), 0, 0, 500, 800)
    canvas.showPage()


def padded_word_file():
    out = io.BytesIO(as_docx([]))
    with zipfile.ZipFile(out, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/extra.xml", b" " * (limits.UNPACKED_PART.most + 1))
    return out.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.pdf", lambda: drawn(scan), "probably scanned"),
        ("a.pdf", lambda: typeset([platypus.Paragraph("Secret.", BODY)], encrypt="word"), "locked"),
        ("a.pdf", lambda: as_pdf(["It sailed."])[:300], "damaged"),
        ("a.pdf", lambda: drawn(lambda c: [c.showPage() for _ in range(2_001)]), limits.PAGES.message),
        ("a.pdf", lambda: drawn(lambda c: c.addLiteral(" " * 32_000_001)), limits.UNPACKED_PART.message),
        ("a.docx", lambda: as_docx(["It sailed."])[:900], "damaged"),
        ("a.docx", lambda: b"\xd0\xcf\x11\xe0", "locked"),
        ("a.docx", padded_word_file, limits.UNPACKED_PART.message),
        ("a.html", lambda: "<div>" * 300 + "It sailed.", limits.HTML_NESTING.message),
        ("a.html", lambda: "<b>" * 1_000_001, limits.TAGS.message),
        ("a.md", lambda: "> " * 120 + "It sailed.", limits.NESTING.message),
        ("a.json", lambda: '{"name": "tool", "scripts": {"test": "x"}}', 'no "text" field'),
        ("a.png", lambda: b"\x89PNG\0\0", "not a text file"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(save, refusal, name, content, words):
    assert words in refusal(save(content(), name)).message


def test_a_scanned_page_among_others_is_named(save):
    [topic] = load(
        save(drawn(lambda canvas: (scan(canvas), canvas.drawString(72, 700, "It sailed."))), "a.pdf")
    )
    assert "no text on 1 page (1)" in topic.warnings[0]


def test_a_folder_reads_every_document_and_names_what_it_skips(save, tmp_path):
    for name in ("licence_revoked.txt", "notes.2019", "minutes", "LICENSE", "run.py", "summary.txt"):
        save("It sailed.", f"news/{name}")
    save(drawn(scan), "news/scan.pdf")
    save("<title>News · discourse-tui</title><p>It sailed.", "news/report.html")
    for number in range(5):
        save(b"\xff\xd8\0", f"news/{number}.jpg")
    [topic] = load(tmp_path / "news", exclude=[tmp_path / "news/summary.txt"])
    assert [document.doc_id for document in topic.documents] == ["licence_revoked", "minutes", "notes"]
    expected = [
        "2.jpg and 2 more: skipped: not a text",
        "report.html: skipped",
        "run.py",
        "LICENSE",
        "scan.pdf",
    ]
    assert [words in warning for words, warning in zip(expected, topic.warnings, strict=True)] == [True] * 5


def test_a_warning_goes_only_on_the_topic_that_it_is_about(save, ferry):
    english, russian = load(
        save(ferry), save("<TOPIC><DOC><S>Паром сел на мель.</S></DOC></TOPIC>", "ru.xml")
    )
    assert (english.warnings, "English" in russian.warnings[0]) == ((), True)

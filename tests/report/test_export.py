import csv
import io
import re

import lxml.html
from hypothesis import example, given
from hypothesis import strategies as st
from lxml import etree
from markdown_it import MarkdownIt

from discourse_tui.engine.evaluation.exhibits import Axis, Column, Figure, Missing, Series, Table
from discourse_tui.engine.formats import clean
from discourse_tui.tui.report.export import text

AWKWARD = (
    st.text(st.sampled_from(list(r"""\`*_[](){}<>|&~$#%^!-+=;.:"' a1é""")), min_size=1)
    .map(clean)
    .filter(bool)
)
COLUMNS = (Column("name", "Name"), Column("f1", "F1", "+.1f"))


def table(words):
    return {"t": Table("Title", words, COLUMNS, ((words, -1.25), ("plain", None)), (words,))}


@given(AWKWARD)
@example("a | b <script> **c** [d](e) &amp; \\")
@example("1. item")
@example("---")
def test_markdown_shows_users_text_as_it_is(words):
    rendered = (
        MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text(table(words), "markdown"))
    )
    page = lxml.html.fromstring(rendered)
    assert [cell.text for cell in page.iter("td")] == [words, "−1.2", "plain", "–"]
    assert [part.text_content() for part in page.iter("p")] == [f"Title. {words}", words]


@given(AWKWARD)
@example(r"\input{/x} 50% & $1 [a]")
def test_users_text_adds_no_command_cell_or_comment_to_latex(words):
    def structure(words):
        source = re.sub(r"\\\\|\\[&%$#_{}`]|\\text[a-z]+", "", text(table(words), "latex"))
        return re.findall(r"\\[a-z]*|[&%$#_^~]|^\s*[\[*]", source, re.MULTILINE), source.count(
            "{"
        ) - source.count("}")

    assert structure(words) == structure("word")


def test_csv_keeps_numbers_whole_and_runs_no_formula():
    rows = list(csv.reader(io.StringIO(text(table("=1+1"), "csv"))))
    assert rows == [["name", "f1"], ["'=1+1", "-1.25"], ["plain", ""]]


def test_an_svg_stands_alone_with_users_text_as_text():
    name = "</text><script>&"
    series = Series(name, (0, 1), (50, 60), (1, 2)), Series("point", (0.5,), (55,))
    figure = Figure(name, name, Axis("p"), Axis("F1"), series)
    source = text({"f": figure}, "svg")
    root = etree.fromstring(source)
    assert {name, "point", "F1"} <= {one.text for one in root.iter("{*}text")}
    assert not re.search(r"<script|var\(|url\(|href", source)
    assert len(list(csv.reader(io.StringIO(text({"f": figure}, "csv"))))) == 4
    assert re.search(r"\| point +\| +0.5 \| +55.0 \| +– \|", text({"f": figure}, "markdown"))


def test_what_cannot_be_computed_says_why():
    assert text({"m": Missing("Oracle", "No gold.")}, "markdown") == "**Oracle.** No gold.\n"

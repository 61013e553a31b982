import json
import textwrap

import pytest

from discourse_tui.engine.formats import check, language_warning, load, read_hypotheses

SENTENCES = [
    "The U.S. Navy sent Lt. Gen. J. R. Núñez to St. Alder at 10 a.m. Eastern time on Jan. 5.",
    "“We told Mr. Brenn and the U.N. Security Council,” he said.",
    "Was the well-known ferry No. 3 worth $2.5 million?",
    "“Nobody knows!” she said.",
    "It was built in the U.S.",
    "The owner, Acme Inc., agreed.",
]


def texts(topic):
    return [place.sentence.text for place in topic.places]


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
@pytest.mark.parametrize("width", [22, 41, 72, 1000])
def test_wrapped_lines_and_abbreviations_end_no_sentence(save, name, width):
    assert texts(load(save(textwrap.fill(" ".join(SENTENCES), width), name))[0]) == SENTENCES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_text_as_windows_saves_it(save, encoding):
    path = save("\r\n\r\n".join(SENTENCES).encode(encoding), "a.txt")
    assert texts(load(path)[0]) == read_hypotheses(path) == SENTENCES


def test_no_sentence_crosses_a_paragraph_or_a_list_item(save):
    long = "The harbour " + "was very " * 20 + "quiet"
    text = f"Ferry freed\n\nNo full stop\n \nThey need:\n- rope\n- fuel\n\n{long}\nA subheading\nIt left."
    [topic] = load(save(text, "a.txt"))
    assert topic.documents[0].headline.text == "Ferry freed"
    assert texts(topic) == [
        "No full stop",
        "They need:",
        "rope",
        "fuel",
        long,
        "A subheading",
        "It left.",
    ]


def test_references_are_supplied_on_loading(save, ferry):
    path = save(ferry)
    [topic] = load(path, references=path)
    assert [len(refs) for refs in topic.documents[0].supplied] == [0, 1, 1]


def test_a_conll_file_opens_as_a_topic(save):
    rows = "".join(f"{n}\t{word}" + "\t_" * 8 + "\n" for n, word in enumerate(["It", "sailed"], 1))
    assert texts(load(save(f"# text = It sailed\n{rows}\n", "a.conllu"))[0]) == ["It sailed"]


def test_markdown_markup_is_not_text(save):
    text = """\
        ---
        author: Ida
        ---
        #\xa0Ferry *freed*

        Tugs **freed** [the ferry](ferry.html)![a picture](a.png) &amp; its `crew`.[^1]
        <!-- a comment -->

        ```
        not prose
        ```
        ## Later
        > It <b>sailed</b>.

        1. One
        2. Two

        <p>Raw <i>HTML</i>.<script>code()</script></p>
        """
    [topic] = load(save(textwrap.dedent(text), "a.md"))
    assert topic.documents[0].headline.text == "Ferry freed"
    assert texts(topic) == [
        "Tugs freed the ferry & its crew.",
        "Later",
        "It sailed.",
        "One",
        "Two",
        "Raw HTML.",
    ]


def test_loose_documents_make_one_topic(save, tmp_path):
    for name in ("a.txt", "a.md", "README.md"):
        save("It sailed.", f"news/{name}")
    save('{"title": "Back", "text": "It came back.", "date": "2020-01-01", "url": "u"}', "news/more.jsonl")
    claims = save("It sailed.\n\n It sank. \n", "news/claims.txt")
    [topic] = load(tmp_path / "news", hypotheses=read_hypotheses(claims))
    assert (topic.t_id, topic.source) == ("news", tmp_path / "news")
    assert [document.doc_id for document in topic.documents] == ["a", "a-2", "d1"]
    last = topic.documents[-1]
    assert (last.headline.text, last.dateline, last.url) == ("Back", "2020-01-01", "u")
    assert [h.text for h in topic.hypotheses] == ["It sailed.", "It sank."]


def test_every_bad_json_line_is_listed(save):
    lines = [
        '{"id": 7, "Text": "Fine."}',
        "",
        "{oops",
        '{"title": "x"}',
        '{"text": ""}',
        '{"text": [null]}',
        "3",
    ]
    findings = check(save("\n".join([*lines, lines[0]]), "a.jsonl"))
    found = [(problem.line, problem.severity) for problem in findings.problems]
    assert sorted(found) == [
        (3, "error"),
        (4, "error"),
        (5, "warning"),
        (6, "error"),
        (7, "error"),
        (8, "error"),
    ]


def test_escapes_in_json_are_disarmed(save):
    [topic] = load(save(json.dumps({"id": "\x1b[2Jx", "text": "\x1b[31mRed\ud800\x00 sky."}), "a.jsonl"))
    assert (topic.documents[0].doc_id, texts(topic)) == ("x", ["Red sky."])


def test_the_parser_is_asked_once_for_the_same_text(save, tmp_path, monkeypatch):
    monkeypatch.setenv("DISCOURSE_TUI_CACHE", str(tmp_path / "cache"))
    path = save("It was built in the U.S. The owner agreed.", "a.txt")
    cold, warm = [], []
    assert load(path, progress=lambda *step: cold.append(step)) == load(
        path, progress=lambda *s: warm.append(s)
    )
    assert (cold[-1], warm) == (("splitting sentences", 1, 1), [])


def test_splitting_never_cuts_a_markable(save):
    [topic] = load(
        save("<TOPIC><DOC><TEXT>See <REF>Stop. Look</REF> now. It is <REF>good</REF>.</TEXT></DOC></TOPIC>")
    )
    marked = [[s.text[ref.start : ref.end] for ref in s.refs] for s in topic.documents[0].sentences]
    assert marked == [["Stop. Look"], ["good"]]


@pytest.mark.parametrize(
    ("text", "foreign"),
    [
        ("El ferry encalló el lunes cerca de la costa y los remolcadores lo liberaron.", True),
        ("Die Fähre ist am Montag auf eine Sandbank gelaufen und wurde von Schleppern befreit.", True),
        ("Паром сел на мель в понедельник.", True),
        ("渡轮周一搁浅。拖船将其救出。", True),
        ("Los Angeles beat La Paz, Rio de Janeiro and Las Vegas.", False),
        ("The ferry Пуре ran aground.", False),
        ("Ferry freed", False),
    ],
)
def test_text_that_is_plainly_not_english_is_called_out(save, text, foreign):
    assert bool(language_warning(load(save(text, "a.txt"))[0])) == foreign


def test_one_foreign_document_is_named(save):
    english, russian = save("The ferry ran aground.", "en.txt"), save("Паром сел на мель.", "ru.txt")
    assert 'document "ru"' in language_warning(load(english, russian)[0])

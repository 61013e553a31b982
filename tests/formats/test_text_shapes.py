import json

import pytest

from discourse_tui.engine.formats import load, read_hypotheses


def texts(path):
    return [place.sentence.text for place in load(path)[0].places]


@pytest.mark.parametrize(
    "marked",
    [
        "The mill shut.|Nobody came in 2019.|“Why?”|I left.",
        "See example.Com or a.b.Cde for Mr.Smith.",
        "It was built in 1142.[3][4] |It fell.[citation needed] |It rose.¹ |It stands.",
        "Ide et al. [2011] saw it in Fig. 3 and Eq. 2. |Roe et al. (2015) did not.",
        "She said: “It leaked. |It rotted.” |“We left.” |He denied it.",
        "We left 't Zand in the '90s. |It was small. |(It had one room.) |Nobody minded.",
        "They lacked vitamin D. |Many fell ill. |John F. Kennedy was ill. |Bob came in May. |Ann left.",
        "the bus left. |i had pens, etc. and approx. six books. |was it late? |yes.",
        "He paid 5 dollars, i.e. too much, for 3 lbs. of tea.",
        "2.1. The tenant pays. |The landlord repairs.",
        "Get out! |The roof is falling.",
    ],
)
def test_sentences_end_where_marked(save, marked):
    assert texts(save(marked.replace("|", ""), "a.txt")) == [text.strip() for text in marked.split("|")]


@pytest.mark.parametrize(
    "turn",
    [
        "{}: {}",
        "[10:01] {}: {}",
        "12/03/2021, 10:01 - {}: {}",
        "{} (10:01 AM): {}",
        "10:01 <{}> {}",
        "{}:\n{}\n",
    ],
)
@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_every_sentence_of_a_turn_keeps_its_speaker(save, turn, name):
    if name == "a.md":
        turn = turn.replace("<", "\\<")
    said = [("Anna", "did you move"), ("Ben", "Yes. I bought a farm."), ("Anna", "i resigned")]
    assert texts(save("\n".join(turn.format(*one) for one in said), name)) == [
        "Anna: did you move",
        "Ben: Yes.",
        "Ben: I bought a farm.",
        "Anna: i resigned",
    ]


def test_a_chat_in_json(save):
    chat = {
        "messages": [{"role": "user", "content": "Is it open?"}, {"role": "agent", "content": "No. It shut."}]
    }
    assert texts(save(json.dumps(chat), "a.json")) == ["user: Is it open?", "agent: No.", "agent: It shut."]


def test_a_label_in_prose_is_no_speaker(save):
    path = save("It sailed.\n\nNote: it was late. We waited.\n\nIt sank.", "a.txt")
    assert texts(path) == ["It sailed.", "Note: it was late.", "We waited.", "It sank."]


@pytest.mark.parametrize("mark", ["- ", "– ", "* ", "• ", "o\t", "\uf0b7\t", "● ", "{}. ", "({}) ", "\t"])
def test_each_item_is_a_sentence_after_its_lead_in(save, mark):
    items = ["Budget approved", "Anna leaves in May"]
    listed = "\n".join(mark.format(number) + item for number, item in enumerate(items, 1))
    assert texts(save(f"We met.\n\nDecisions\n{listed}\n", "a.txt")) == ["We met.", "Decisions", *items]
    assert read_hypotheses(save(listed, "h.txt")) == items


@pytest.mark.parametrize(
    "lines",
    [
        ["the battery died", "great screen and fast delivery", "I returned it"],
        ["the battery died.", "great screen", "no charger in the box"],
        ["Battery died", "Great screen.", "Charger missing", "Returned it"],
    ],
)
def test_one_sentence_to_a_line(save, lines):
    assert texts(save("\n".join(lines), "a.txt")) == lines


@pytest.mark.parametrize(
    "body", ["Engineers found cracks on Monday. Traffic was heavy.", "The bridge is shut."]
)
def test_a_title_needs_no_blank_line(save, body):
    assert (
        load(save(f"Bridge closed after storm\n{body}", "a.txt"))[0].documents[0].headline.text
        == "Bridge closed after storm"
    )


def test_text_pasted_from_a_pdf(save):
    pasted = "The com-\npany lost its long-\nterm ﬁnance chief and a\n\n12\nAcme Report\n\nfac\xad\ntory."
    assert texts(save(pasted, "a.txt")) == ["The company lost its long-term finance chief and a factory."]


def test_an_assumed_encoding_is_announced(save):
    assert "read as windows-1252" in load(save("Wałęsa left.".encode("latin2"), "a.txt"))[0].warnings[0]


def test_the_shared_cases(shared, save):
    for line in (shared / "cases/splitting.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        assert texts(save(case["text"], "a.txt")) == case["sentences"]
    folder = shared / "cases/files"
    assert texts(folder / "pasted-from-pdf.txt") == texts(folder / "pasted-from-pdf.clean.txt")

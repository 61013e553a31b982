from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from discourse_tui.engine import Settings
from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Document, Sentence, Topic
from discourse_tui.engine.discourse.analysis import analyse
from discourse_tui.engine.discourse.annotation import with_refs
from discourse_tui.engine.discourse.link_score import Marked
from discourse_tui.engine.entailment.edits.guided import guided
from discourse_tui.engine.entailment.hypothesis_coverage import HypothesisCoverage
from discourse_tui.engine.formats import topic_xml
from discourse_tui.engine.formats.coreference import read_topic, with_references
from discourse_tui.engine.language.hypothesis import parse_hypothesis
from discourse_tui.engine.pipeline import resolved

LINES = ("Tom Reed met Ian Frey (a U.S. judge).", "He didn't stay.")
CHAINS = [["Ian Frey", "a U.S. judge", "He"]]
COREFUD = """# newdoc id = other
# global.Entity = eid-etype-head-other
1 Rain Entity=(e1-event-1)
2 fell _

# newdoc id = d
1 Tom Entity=(e2-person-1
2 Reed Entity=e2)
3 met _
4 Ian Entity=(e3-person-1
5 Frey Entity=e3)
6 ( SpaceAfter=No
7 a Entity=(e3-person-3
8 U.S. _
9 judge Entity=e3)|SpaceAfter=No
10 ). _

1 He Entity=(e3-person-1)
2-3 didn't _
2 did _
3 not _
4 stay SpaceAfter=No
5 . _
"""
CONLL = (
    "Tom/- Reed/- met/- Ian/(3 Frey/3) -LRB-/- a/(3 U.S./- judge/3) -RRB-/- ./- He/(3) did/- n't/- stay/- ./-"
)


def story(*lines, headline=None):
    sentences = tuple(Sentence(text, str(i)) for i, text in enumerate(lines))
    return Topic("t", (Document("d", sentences, headline and Sentence(headline)),))


def conllu(text):
    """The rows of `text` have only the id, the word and the last column."""
    rows = [line.split() if line[:1].isdigit() else line for line in text.split("\n")]
    return "\n".join(row if isinstance(row, str) else "\t".join([*row[:2], *"_" * 7, row[2]]) for row in rows)


def conll(text):
    rows = ("d 0 {} {} * {}\n".format(i, *word.split("/")) for i, word in enumerate(text.split()))
    return f"#begin document (d); part 000\n{''.join(rows)}\n#end document\n"


def chains(topic):
    (document,) = topic.documents
    marked = Marked(with_refs(document, document.supplied) if document.supplied else document)
    words = [document.lines[line].text[ref.start : ref.end] for line, ref in marked.refs]
    return [[words[member] for member in chain] for chain in marked.chains]


def last_man(lines):
    return [[(0, 13, 21), (1, 0, 2)]]


@pytest.fixture
def saved(tmp_path):
    def saved(text, name="a.conllu"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return saved


@pytest.mark.parametrize(("text", "name"), [(conllu(COREFUD), "a.conllu"), (conll(CONLL), "a.conll")])
@pytest.mark.parametrize(
    "topic", [story(*LINES), story(" ".join(LINES)), story(*LINES, headline="A meeting")]
)
def test_chains_are_matched_by_text(saved, text, name, topic):
    path = saved(text, name)
    assert chains(*with_references([topic], path)) == CHAINS
    assert chains(*with_references([topic], path.parent)) == CHAINS


@given(st.sets(st.integers(1, 9)))
def test_sentences_may_be_split_anywhere_between_mentions(tmp_path_factory, cuts):
    pieces = ["Tom", "Reed", "met", "Ian Frey", "(a U.S. judge).", "He", "did", "n’t", "STAY", "!"]
    lines = "".join(("|" if i in cuts else " ") + piece for i, piece in enumerate(pieces)).strip().split("|")
    path = tmp_path_factory.mktemp("split") / "a.conll"
    path.write_text(conll(CONLL))
    assert chains(*with_references([story(*lines)], path)) == CHAINS


def test_a_file_opens_as_a_topic(saved):
    topic = read_topic(saved(conllu(COREFUD)))
    assert [document.doc_id for document in topic.documents] == ["other", "d"]
    assert tuple(line.text for line in topic.documents[1].lines) == LINES
    assert read_topic(saved(conll(CONLL), "b.conll")).places[0].sentence.text == " ".join(LINES)


def test_empty_and_discontinuous_mentions(saved):
    text = "1 A Entity=(e1[1/2]-x\n2 man Entity=e1[1/2])\n3 came _\n"
    text += "4 who Entity=(e1[2/2]-x\n5 sang Entity=e1[2/2])"
    path = saved(conllu(f"{text}\n6 and _\n6.1 he Entity=(e1-x)\n7 left _\n"))
    assert chains(read_topic(path)) == [["A man", ""]]
    assert chains(*with_references([story("A man came who sang, and left.")], path)) == [["A man", ""]]


@pytest.mark.parametrize(
    ("text", "lines", "message"),
    [
        (COREFUD, (LINES[0], "He didn't wait."), r'a.conllu:18: .*"didn\'t stay." where sentence 1 of "d"'),
        (COREFUD, ("Nothing of the kind.",), 'do not have the text of sentence 0 of "d"'),
        (COREFUD.replace("Entity=e2)", "_"), LINES, 'a.conllu:7: a mention of "e2" is not closed'),
        (COREFUD.replace("Entity=(e2-person-1", "_"), LINES, "a.conllu:8: .* was never opened"),
        ("1 Rain _\n", LINES, "no references are marked"),
        ("Rain fell.\n", LINES, "a.conllu:1: not CoNLL-U"),
        ("", LINES, "no sentences"),
    ],
)
def test_a_fault_is_named_with_its_place(saved, text, lines, message):
    with pytest.raises(InputError, match=message):
        with_references([story(*lines)], saved(conllu(text)))


@pytest.mark.parametrize(
    ("resolver", "message"),
    [
        (lambda lines: 1 / 0, "raised ZeroDivisionError"),
        (lambda lines: None, "must return a list of chains"),
        (lambda lines: [(0, 0, 3)], "a chain is a list of"),
        (lambda lines: [[(2, 0, 3)]], "numbered 0 to 1"),
        (lambda lines: [[(1, 0, 99)]], "run from 0 to 15"),
    ],
)
def test_a_function_that_fails_is_named(resolver, message):
    with pytest.raises(InputError, match=message):
        with_references([story(*LINES)], resolver)


def test_plain_chains_drive_edits_in_the_resolvers_place():
    (supplied,) = with_references([story(*LINES)], last_man)[0].documents
    gold = with_refs(replace(supplied, supplied=None), supplied.supplied)

    def edits(document, hypothesis, settings):
        coverage = HypothesisCoverage(parse_hypothesis(hypothesis))
        return [edit.text for edit in guided(analyse(document), 1, coverage, settings).edits]

    assert edits(supplied, "Ian Frey left.", Settings()) == ["Ian Frey"]
    assert edits(gold, "Ian Frey left.", Settings().on("gold-refs")) == ["Ian Frey"]
    assert edits(supplied, "Tom Reed left.", Settings()) == []
    assert edits(supplied, "Ian Frey left.", Settings().off("coref")) == []


def test_what_is_written_reads_back(tiny, saved):
    ours = resolved.annotation(tiny, Settings())
    for path in (saved(resolved.corefud(tiny, Settings())), saved(topic_xml(ours), "a.xml")):
        score, differences = resolved.agreement(with_references([ours], path))
        assert (score.f1, differences) == (100, [])


def test_udapi_reads_what_is_written(tiny, saved):
    udapi = pytest.importorskip("udapi")
    entities = udapi.Document(str(saved(resolved.corefud(tiny, Settings())))).coref_entities
    documents = resolved.annotation(tiny, Settings()).documents
    sizes = sorted(len(chain) for document in documents for chain in Marked(document).chains)
    assert sorted(len(entity.mentions) for entity in entities if len(entity.mentions) > 1) == sizes


def test_two_annotations_are_compared(saved):
    gold = read_topic(saved(conll(CONLL), "a.conll"))
    score, differences = resolved.agreement(with_references([gold], lambda _: [[(0, 0, 8), (0, 38, 40)]]))
    assert (score.right, score.predicted, score.gold) == (0, 1, 2)
    assert [(one.mention, one.antecedent, one.in_gold) for _, one in differences] == [
        ("a U.S. judge", "Ian Frey", True),
        ("He", "Tom Reed", False),
        ("He", "a U.S. judge", True),
    ]

import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Document, Hypothesis, Ref, Sentence, Topic
from discourse_tui.engine.formats import (
    ScoredPair,
    check,
    clean,
    csv,
    jsonl,
    load,
    read_scores,
    tac_submission,
    topic_xml,
)
from discourse_tui.engine.formats.text import clean_marked

AWKWARD = "ab1 <>&\"'=-,;\n\t\xa0\u0301\u202e\x1b"
raw = st.text(st.sampled_from(AWKWARD) | st.characters(), max_size=12)
texts = raw.map(lambda text: clean(text) or "x")


@st.composite
def markables(draw, text, start, end, depth=2):
    """Nested and adjacent spans that neither start nor end with a space."""
    found = []
    for _ in range(draw(st.integers(0, depth))):
        first = draw(st.integers(start, end))
        start = last = draw(st.integers(first, end))
        if text[first:last] == text[first:last].strip():
            attributes = draw(st.dictionaries(st.sampled_from(["ENT_ID", "REPLACEMENT", "COMM"]), texts))
            found.append(
                Ref(first, last, tuple(attributes.items()), draw(st.sampled_from(["REF", "EXT_MENT"])))
            )
            found += draw(markables(text, first, last, depth - 1))
    return sorted(found, key=lambda ref: (ref.start, -ref.end))


@st.composite
def sentences(draw, s_id):
    text = draw(texts)
    return Sentence(text, s_id, tuple(draw(markables(text, 0, len(text)))))


@st.composite
def topics(draw):
    documents = []
    for doc_id in draw(st.lists(texts, min_size=1, max_size=2, unique=True)):
        first, *rest = draw(st.lists(texts, min_size=2, max_size=3, unique=True))
        headline = draw(st.none() | sentences(None) | sentences(first))
        body = tuple(draw(sentences(s_id)) for s_id in rest)
        documents.append(Document(doc_id, body, headline, draw(st.none() | texts), draw(st.none() | texts)))
    topic = Topic(draw(texts), tuple(documents), title=draw(st.none() | texts))
    keys = st.frozensets(st.sampled_from(list(topic.columns)))
    hypothesis = st.builds(Hypothesis, texts, texts, keys, st.booleans(), st.none() | keys)
    return replace(
        topic, hypotheses=tuple(draw(st.lists(hypothesis, max_size=3, unique_by=lambda h: h.h_id)))
    )


pairs = st.lists(
    st.builds(
        ScoredPair,
        *[texts] * 4,
        st.floats(0, 1),
        st.booleans(),
        st.none() | st.booleans(),
        texts,
        texts,
        st.none() | st.floats(0, 1),
        st.booleans(),
    ),
    min_size=1,
    max_size=4,
    unique_by=lambda pair: pair[:4],
)


def read(reader, content, name="file.xml"):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return reader(path)


@given(topics())
def test_write_then_read_is_the_identity(topic):
    assert read(load, topic_xml(topic)) == [topic]


def test_the_samples_survive_writing(samples):
    originals = load(samples)
    assert originals
    assert [read(load, topic_xml(topic))[0] for topic in originals] == originals


@given(topics(), st.booleans())
def test_a_tac_folder_loads_like_the_same_topic_xml(write_tac, topic, with_candidates):
    hypotheses = tuple(
        replace(h, judged=True, candidates=(h.candidates or frozenset()) if with_candidates else None)
        for h in topic.hypotheses
    )
    topic = replace(topic, hypotheses=hypotheses)
    with tempfile.TemporaryDirectory() as folder:
        [official] = load(write_tac(Path(folder, "set"), topic))
    assert (official.documents, official.hypotheses) == (topic.documents, topic.hypotheses)


@given(pairs)
def test_scores_read_back(written):
    for writer in (jsonl, csv):
        assert read(read_scores, writer(pair._asdict() for pair in written)) == written
    submitted = read(read_scores, tac_submission(written))
    assert {pair[:4] for pair in submitted} == {pair[:4] for pair in written if pair.entails}


@given(raw)
def test_clean_text_stays_as_it_is(text):
    assert clean(clean(text)) == clean(text)


@given(*[st.text("aé .\n\t\xa0\u200b\u202e", max_size=14)] * 3)
def test_cleaning_keeps_a_markable_on_its_words(before, inside, after):
    sentence = clean_marked(before + inside + after, [Ref(len(before), len(before + inside))])
    [ref] = sentence.refs
    assert sentence.text[ref.start : ref.end] == clean(inside)


VALID = {
    "a.txt": "Ferry freed\n\nTugs freed the ferry. It had been\naground for days.\n",
    "a.md": "---\ntitle: x\n---\n# Ferry\n\nTugs *freed* [it](a).\n\n<div>Now.</div>\n\n- One\n",
    "a.html": "<title>F</title><h1>Ferry</h1><p>It <s>sank</s> left.<table><tr><th>A<th>B<tr><td>1<td>2",
    "a.json": '[{"title": "Ferry", "text": ["It left."]},\n{"text": "It sank."}]',
    "a.csv": "Name,Role\nIda,mayor\nTom,clerk\n",
    "labelled.csv": "doc,claim,label,evidence\nIt left. It sank.,It sailed.,yes,0\nIt left.,It stayed.,no,\n",
    "a.jsonl": '{"title": "Ferry", "text": "Tugs freed it.\\nIt left."}\n{"id": 2, "text": "It sank."}\n',
}
ROWS = [ScoredPair("t", "1", "d", str(n), 0.5, True, None, 'a, "b"') for n in range(2)]
PIECES = [
    b"",
    b"<",
    b">",
    b"&",
    b'"',
    b"\n",
    b"\0",
    b"\xff",
    b"\xff\xfe",
    b"/",
    b":",
    b"<S>",
    b"</S>",
    b"<S/>",
]
PIECES += [
    b"<H/>",
    b"<DOC/>",
    b"<x:y/>",
    b"<REF/>",
    b"&e;",
    b"\\ud800",
    b"[",
    b"null",
    b"0",
    b"<!--",
    b"\x1b",
]


def mutated(data, content):
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.sampled_from(range(len(content) + 1)))
        piece = data.draw(st.sampled_from([*PIECES, *content.splitlines(keepends=True)]))
        content = content[:start] + piece + content[start + data.draw(st.sampled_from([0, 0, 1, 5, 40])) :]
    return content


def loads_or_is_refused(path):
    try:
        loaded = load(path)
    except InputError as error:
        assert str(error).isprintable()
        assert not check(path).ok
    else:
        assert check(path).ok
        assert [read(load, topic_xml(topic))[0] for topic in loaded] == loaded


@pytest.mark.parametrize("name", ["topic.xml", *VALID])
@settings(max_examples=150)
@given(data=st.data())
def test_a_mutated_file_loads_or_is_refused(ferry, name, data):
    read(loads_or_is_refused, mutated(data, VALID.get(name, ferry).encode()), name)


@given(data=st.data())
def test_a_mutated_tac_set_loads_or_is_refused(ferry, write_tac, data):
    [topic] = read(load, ferry)
    hypotheses = tuple(replace(h, candidates=frozenset(topic.columns)) for h in topic.hypotheses)
    with tempfile.TemporaryDirectory() as folder:
        root = write_tac(Path(folder, "set"), replace(topic, hypotheses=hypotheses))
        path = data.draw(st.sampled_from(sorted(root.rglob("*.xml"))))
        path.write_bytes(mutated(data, path.read_bytes()))
        loads_or_is_refused(root)


@settings(max_examples=150)
@given(data=st.data())
def test_mutated_scores_load_or_are_refused(data):
    rows = [pair._asdict() for pair in ROWS]
    valid = data.draw(st.sampled_from([csv(rows), jsonl(rows), tac_submission(ROWS)]))
    try:
        loaded = read(read_scores, mutated(data, valid.encode()))
    except InputError as error:
        assert str(error).isprintable()
    else:
        assert all(0 <= pair.score <= 1 and all(pair[:4]) for pair in loaded)

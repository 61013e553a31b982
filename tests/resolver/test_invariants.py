import pickle
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from discourse_tui.engine.core.topic import Document, Sentence
from discourse_tui.engine.discourse.annotation import annotate, annotated
from discourse_tui.engine.discourse.chains import most_explicit
from discourse_tui.engine.discourse.resolver.document import resolve
from discourse_tui.models.parser import parse
from discourse_tui.models.syntax import Parse, Token

WORDS = """the a such no this he she it its they I we " ' ( ) , : - . of and to is said crashed killed named
ferry crew fire storm Hurricane Ida Anna Brenn Mr London British capital company move first second 3 NHC
Monday later old year 東京 é"""
TAGS = "NOUN/NN NOUN/NNS PROPN/NNP PRON/DT VERB/VBD NUM/CD ADJ/JJ PUNCT/, DET/DT"
DEPS = "nsubj dobj pobj prep appos attr compound det poss conj cc amod nummod oprd acl advcl ccomp punct"
ENTITIES = ["", "", "PERSON", "ORG", "GPE", "DATE", "NORP"]


@st.composite
def any_tree(draw):
    """Any words under any tags and any tree, crossing arcs included."""
    words = draw(st.lists(st.sampled_from(WORDS.split()), max_size=12))
    order = draw(st.permutations(range(len(words))))
    heads = {i: order[draw(st.integers(0, max(rank - 1, 0)))] for rank, i in enumerate(order)}
    tokens, start = [], 0
    for i, word in enumerate(words):
        dep = "ROOT" if heads[i] == i else draw(st.sampled_from(DEPS.split()))
        entity = draw(st.sampled_from(ENTITIES))
        tags = draw(st.sampled_from(TAGS.split())).split("/")
        tokens.append(
            Token(
                i,
                word,
                start,
                word.lower(),
                *tags,
                dep,
                heads[i],
                entity,
                bool(entity) and draw(st.booleans()),
            )
        )
        start += len(word) + 1
    return Parse(" ".join(words), tuple(tokens))


def check(parses, headline):
    resolution = resolve(parses, headline=headline)
    assert pickle.loads(pickle.dumps(resolution)) == resolution == resolve(parses, headline=headline)
    mentions = resolution.mentions
    assert list(mentions) == sorted(mentions, key=lambda m: (m.line, m.start, -m.end))
    for mention in mentions:
        assert mention.text == parses[mention.line].text[mention.start : mention.end]
        assert mention.core and mention.text.startswith(mention.core)
        assert mention.start <= parses[mention.line].tokens[mention.head].start < mention.end
    for outer, inner in combinations(mentions, 2):
        assert outer.line != inner.line or outer.end <= inner.start or inner.end <= outer.end
    for switches in product((False, True), repeat=3):
        references = resolution.under(coref=switches[0], augmented=switches[1], bridging=switches[2])
        on = {
            name
            for name, is_on in zip(("coref", "augmented-coref", "bridging"), switches, strict=True)
            if is_on
        }
        assert references.mentions == mentions
        for link in references.links + references.refused:
            assert link.kind in on
            assert link.reason and link.anaphor != link.antecedent and 0 <= link.confidence <= 1
        members = [member for chain in references.chains for member in chain]
        assert len(members) == len(set(members))
        assert all(most_explicit(references, chain[-1]) in chain for chain in references.chains)
    check_written(parses, references)


def check_written(parses, references):
    document = Document("d", tuple(Sentence(p.text, str(n)) for n, p in enumerate(parses)))
    again = annotated(parses, annotate(document, references))

    def spans(found):
        return {
            tuple((m.line, m.start, m.end) for m in map(found.mentions.__getitem__, chain))
            for chain in found.chains
        }

    assert spans(again) == spans(references)


@given(st.lists(any_tree(), max_size=5), st.booleans())
def test_any_tree(parses, headline):
    check(parses, headline)


@given(
    st.lists(st.lists(st.sampled_from(WORDS.split()), max_size=14).map(" ".join), max_size=5), st.booleans()
)
def test_any_words_through_the_parser(lines, headline):
    check(parse(lines), headline)


@pytest.mark.parametrize(
    "lines",
    [
        [],
        [""],
        ["It"],
        ['"', "  ", "I"],
        ["Паром сел на мель.", "渡轮搁浅了。", "جنحت العبارة"],
        ["the crew of " * 660 + "the ferry"],
        ["Anna Brenn, " * 660],
    ],
    ids=["nothing", "empty", "one token", "open quote", "other scripts", "deep", "wide"],
)
def test_odd_documents(lines):
    check(parse(lines), headline=True)


def test_candidates_of_a_mention_stay_bounded():
    parses = parse(["The ferry left Dover.", "It was late, and the vessel leaked."])
    choices = resolve(parses * 200, headline=False).choices
    assert len(choices) > 400
    assert max(len(choice.options) for choice in choices) < 30

import pytest

from discourse_tui.engine.core.topic import Document, Ref, Sentence, Topic
from discourse_tui.engine.discourse.annotation import annotate, annotated
from discourse_tui.engine.discourse.link_score import LinkScore, link_score
from discourse_tui.engine.discourse.resolver.document import resolve
from discourse_tui.engine.formats import load, topic_xml
from discourse_tui.models.parser import parse


@pytest.fixture
def marked(tmp_path):
    def marked(*sentences):
        body = "".join(f'<S s_id="{n}">{sentence}</S>' for n, sentence in enumerate(sentences))
        path = tmp_path / "topic.xml"
        path.write_text(
            f'<TOPIC t_id="t"><DOC doc_id="d"><TEXT>{body}</TEXT></DOC></TOPIC>', encoding="utf-8"
        )
        return load(path)[0].documents[0]

    return marked


def parsed(document):
    return parse([line.text for line in document.lines])


def resolved(document):
    resolution = resolve(parsed(document), headline=document.headline is not None)
    return resolution.under(coref=True, augmented=True, bridging=True)


def test_reads_antecedent_chains_entities_and_cataphora(marked):
    document = marked(
        'Before <REF MENT_ID="1" ANTE_ID="2" DIRECTION="Forward">it</REF> sank, '
        '<REF MENT_ID="2" ENT_ID="M">the ferry <REF MENT_ID="3" ENT_ID="M">Marta</REF></REF> drifted.',
        '<REF MENT_ID="4" ANTE_ID="1">It</REF> lost <REF MENT_ID="5" ANTE_ID="99">a mast</REF>.',
    )
    references = annotated(parsed(document), document)
    assert [m.text for m in references.mentions] == ["it", "the ferry Marta", "Marta", "It", "a mast"]
    assert references.chains == ((0, 1, 2, 3),)
    assert {link.kind for link in references.links} == {"gold-refs"}
    refs = [(line, ref.start, ref.end) for line, s in enumerate(document.lines) for ref in s.refs]
    assert [(m.line, m.start, m.end) for m in references.mentions] == refs


@pytest.mark.parametrize(
    ("stated", "relation"),
    [
        ("Participant", "participant"),
        ("Part-of", "part"),
        ("Sub-event", "event"),
        ("Event-of", "event"),
        ("Space-Located", "place"),
        ("Time-Located", "time"),
    ],
)
def test_reads_each_bridging_relation(marked, stated, relation):
    document = marked(
        '<REF MENT_ID="1">A ferry</REF> sank.',
        f'<REF MENT_ID="2" ANTE_ID="1" REF_TYPE="Bridging anaphora" REL_SEM="{stated}">The crew</REF> swam.',
    )
    references = annotated(parsed(document), document)
    assert [link.relation for link in references.links] == [relation]
    assert references.chains == ()


def test_reads_a_zero_markable(marked):
    document = marked(
        '<REF MENT_ID="1">Brenn</REF> left and <REF MENT_ID="2" ANTE_ID="1" SYNT_TYPE="ZERO"/>wept.'
    )
    references = annotated(parsed(document), document)
    assert (references.chains, references.mentions[1].text) == (((0, 1),), "")


def test_writes_the_scheme_and_reads_it_back(tmp_path):
    lines = ["A ferry named Marta sank off Dover.", "Before she left, Anna Brenn saw it.", "The crew swam."]
    plain = Document(
        "d", tuple(Sentence(text, str(n)) for n, text in enumerate(lines)), Sentence("Ferry sinks")
    )
    references = resolved(plain)
    crew = next(i for i, mention in enumerate(references.mentions) if mention.text == "The crew")
    document = annotate(plain, references, 10)

    written = {s.text[r.start : r.end]: dict(r.attributes) for s in document.lines for r in s.refs}
    assert written["The crew"] == {
        "MENT_ID": str(10 + crew),
        "SYNT_TYPE": "NP",
        "ENT_SEM": "entity",
        "ANTE_ID": written["A ferry named Marta"]["MENT_ID"],
        "REF_TYPE": "Bridging anaphora",
        "REL_SEM": "Part-of",
        "ENTITIES_SEM": "entity-entity",
        "SCOPE": "Extra",
        "DIRECTION": "Backward",
        "COMM": 'read as "crew of ferry"',
    }
    assert (written["she"]["DIRECTION"], written["she"]["SCOPE"]) == ("Forward", "Intra")
    assert written["she"]["ENT_ID"] == written["Anna Brenn"]["ENT_ID"]
    assert "ANTE_ID" not in written["Marta"]

    path = tmp_path / "resolved.xml"
    path.write_text(topic_xml(Topic("t", (document,))), encoding="utf-8")
    assert load(path)[0].documents == (document,)


def entities(*spans):
    refs = (Ref(start, end, (("MENT_ID", str(start)), ("ENT_ID", entity))) for start, end, entity in spans)
    return Document("d", (Sentence("x" * 80, "0", tuple(refs)),))


def test_link_score_by_hand():
    gold = entities((0, 5, "a"), (10, 15, "a"), (20, 25, "b"), (30, 35, "a"), (40, 45, "b"), (50, 55, "b"))
    predicted = entities(
        (0, 4, "x"),
        (10, 12, "x"),  # Right: a partial overlap matches.
        (13, 15, "x"),  # Wrong: both ends match one gold mention.
        (20, 25, "x"),  # Wrong: another entity.
        (40, 45, "y"),
        (50, 55, "y"),  # Right.
        (60, 65, "y"),  # Wrong: no gold mention.
    )
    score = link_score([predicted], [gold])
    assert score == LinkScore(right=2, predicted=5, gold=4)
    assert (score.precision, score.recall, score.f1) == pytest.approx((40, 50, 400 / 9))
    assert link_score([gold], [gold]).f1 == 100
    assert link_score([entities()], [gold]).f1 == 0


def test_a_gold_mention_earns_credit_once():
    gold = entities((0, 10, "a"), (20, 30, "a"))
    predicted = entities((0, 4, "x"), (5, 10, "y"), (20, 24, "x"), (25, 30, "y"))
    assert link_score([predicted], [gold]) == LinkScore(right=1, predicted=2, gold=1)


def test_link_score_on_gum(shared):
    """In sample: the training script gives the cross-validated figure."""
    gold = [document for topic in load(shared / "data" / "gum") for document in topic.documents]
    resolutions = [resolve(parsed(document), headline=False) for document in gold]

    def f1(augmented):
        found = (
            resolution.under(coref=True, augmented=augmented, bridging=False) for resolution in resolutions
        )
        return link_score([annotate(d, r) for d, r in zip(gold, found, strict=True)], gold).f1

    assert f1(True) > 67
    assert f1(True) > f1(False) + 5

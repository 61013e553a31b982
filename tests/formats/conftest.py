from xml.sax.saxutils import escape, quoteattr

import pytest
from lxml import etree

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.formats import load, topic_xml

FERRY = """<TOPIC t_id="ferry" title="Ferry aground">
  <DOC doc_id="d1">
    <HEADLINE>Ferry freed from sandbank</HEADLINE>
    <TEXT>
      <S s_id="0">Tugs freed <REF MENT_ID="1">the ferry Märta</REF> on Monday.</S>
      <S s_id="1"><REF MENT_ID="2" ANTE_ID="1" REPLACEMENT="The ferry Märta">It</REF> was aground.</S>
    </TEXT>
  </DOC>
  <HYPOTHESES>
    <H h_id="1">
      <H_sentence>The ferry ran aground.</H_sentence>
      <text doc_id="d1" s_id="1" evaluation="YES"/>
    </H>
    <H h_id="2"><H_sentence>The ferry sank.</H_sentence></H>
  </HYPOTHESES>
</TOPIC>
"""


@pytest.fixture(scope="session")
def ferry():
    """A small, valid topic.xml."""
    return FERRY


@pytest.fixture
def save(tmp_path):
    def save(content, name="topic.xml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture(scope="session")
def refusal():
    """The one-line error that a reader gives for some paths."""

    def refusal(*paths, reader=load, **options):
        with pytest.raises(InputError) as caught:
            reader(*paths, **options)
        assert str(caught.value).isprintable()
        return caught.value

    return refusal


@pytest.fixture(scope="session")
def write_tac():
    return _write_tac


def _write_tac(root, *topics):
    """Lays the topics out as an official set. Candidates are listed for all hypotheses or for none."""
    gold = ""
    for number, topic in enumerate(topics):
        folder = root / f"Topic_{number}"
        (folder / "Corpus").mkdir(parents=True)
        (folder / "Main_Task").mkdir()
        for index, document in enumerate(etree.fromstring(topic_xml(topic).encode()).iter("DOC")):
            (folder / "Corpus" / f"{index}.xml").write_bytes(etree.tostring(document))
        listed = pairs = judged = ""
        for h in topic.hypotheses:
            start = f"<H h_id={quoteattr(h.h_id)}>"
            listed += f'{start}<text>{escape(h.text)}</text><ref doc_id="x" s_id="9">Elsewhere.</ref></H>\n'
            pairs += f"{start}{_pointers('CANDIDATE', h.candidates or ())}</H>\n"
            entailing = _pointers('text evaluation="YES"', h.entailing)
            judged += f"{start}<H_sentence>{escape(h.text)}</H_sentence>{entailing}</H>\n"
        t_id = quoteattr(topic.t_id)
        (folder / "Main_Task/Main_hypotheses.xml").write_text(f"<HYPOTHESES>{listed}</HYPOTHESES>", "utf-8")
        if any(h.candidates is not None for h in topic.hypotheses):
            (folder / "Main_Task/Main_pairs.xml").write_text(f"<topic id={t_id}>{pairs}</topic>", "utf-8")
        if topic.judged:
            gold += f"<TOPIC t_id={t_id}>{judged}</TOPIC>\n"
    if gold:
        (root / "Main_GS.xml").write_text(f"<entailment_corpus>{gold}</entailment_corpus>", "utf-8")
    return root


def _pointers(start, keys):
    return "".join(f"<{start} doc_id={quoteattr(doc)} s_id={quoteattr(s)}/>" for doc, s in sorted(keys))

import re
import subprocess
import sys

import pytest

from discourse_tui.engine.formats import augmented, check, clean, load, plain_quotes, replacements

DECLARED = '<?xml version="1.0" encoding="{}"?>\n'.format
SAVED = {
    "byte-order mark": lambda x: x.encode("utf-8-sig"),
    "utf-16": lambda x: (DECLARED("UTF-16") + x).encode("utf-16"),
    "utf-16 that says utf-8": lambda x: (DECLARED("UTF-8") + x).encode("utf-16"),
    "latin-1": lambda x: (DECLARED("ISO-8859-1") + x).encode("latin-1"),
    "blank lines first": lambda x: ("\n \n" + DECLARED("ISO-8859-1") + x).encode("latin-1"),
    "crlf": lambda x: x.replace("\n", "\r\n"),
    "doctype": lambda x: '<!DOCTYPE TOPIC SYSTEM "absent.dtd">' + x,
    "comments": lambda x: x.replace(" on Monday", " on<!-- <S> --> Mon<?pi?>day"),
    "cdata": lambda x: x.replace("Tugs freed ", "<![CDATA[Tugs freed ]]>"),
    "lower case": lambda x: re.sub(r'</?\w+|\w+="|YES', lambda found: found[0].lower(), x),
    "hyphens": lambda x: x.replace("_ID", "-ID"),
    "namespace": lambda x: x.replace("<TOPIC", '<TOPIC xmlns="urn:topic"'),
    "padding": lambda x: re.sub(r'="(.*?)"', r'=" \1 "', x).replace(">It</REF> ", ">\n  It\n\n</REF>\t"),
    "decomposed": lambda x: x.replace("ä", "a\u0308"),
    "invisible": lambda x: x.replace("Tugs freed", "\u202eTu\u200bgs\xa0freed").replace("d1", "d\u20661"),
    "paragraphs": lambda x: x.replace("<TEXT>", "<TEXT><P>").replace("</TEXT>", "</P></TEXT>"),
    "bare hypothesis": lambda x: re.sub("</?H_sentence>", "", x).replace(
        "ferry sank", "<REF>ferry</REF> sank"
    ),
    "unsplit": lambda x: re.sub("</?S[^>]*>", "", x),
}


def one_sentence(save, body):
    return load(save(f"<TOPIC><DOC><TEXT><S>{body}</S></TEXT></DOC></TOPIC>"))[0]


def test_reads_sentences_annotation_and_judgements(save, ferry):
    path = save(ferry)
    [topic] = load(path)
    assert (topic.t_id, topic.title, topic.source) == ("ferry", "Ferry aground", path)
    assert list(topic.columns) == [("d1", "0"), ("d1", "1")]
    first = topic.places[0].sentence
    assert [first.text[ref.start : ref.end] for ref in first.refs] == ["the ferry Märta"]
    assert [(h.entailing, h.judged) for h in topic.hypotheses] == [({("d1", "1")}, True), (set(), True)]


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(save, ferry, form):
    assert load(save(SAVED[form](ferry), "saved.xml")) == load(save(ferry))


@pytest.mark.parametrize(
    ("old", "new", "judged"),
    [
        ('h_id="2"', 'h_id="2" judged="no"', [True, False]),
        ('"YES"', '"No"', [True, True]),
        ('<text doc_id="d1" s_id="1" evaluation="YES"/>', "", [False, False]),
    ],
)
def test_any_judgement_makes_the_other_pairs_negative(save, ferry, old, new, judged):
    assert [h.judged for h in load(save(ferry.replace(old, new)))[0].hypotheses] == judged


def test_added_hypotheses_are_unjudged_and_have_fresh_ids(save, ferry):
    [topic] = load(save(ferry.replace('h_id="2"', 'h_id="3"')), hypotheses=[" Tugs  came.", "It left."])
    added = [(h.h_id, h.text, h.judged) for h in topic.hypotheses[2:]]
    assert added == [("4", "Tugs came.", False), ("5", "It left.", False)]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("on Monday.</S>", "on Monday.", 7, "malformed XML"),
        ("Tugs freed", "Tugs & boats freed", 5, "type &amp;"),
        ("Tugs freed", "AT&T freed", 5, "type &amp;"),
        ("Tugs freed", "< 3 tugs freed", 5, "type &lt;"),
        ("Tugs freed", "Caf&eacute;s freed", 5, "type é or &#233;"),
        ("Tugs freed", "Tugs\x1b[31m freed", 5, "control character"),
        ('<S s_id="1"', "<S s_id=“1”", 6, "straight quotes"),
        ('<S s_id="1"', '<S s_id="0"', 6, 'duplicate s_id "0", first used on line 5'),
        ('<S s_id="1"', "<S", 6, "has no s_id"),
        ('h_id="2"', 'h_id="1"', 14, "duplicate h_id"),
        ('MENT_ID="2"', 'MENT_ID="1"', 6, "duplicate MENT_ID"),
        ("</DOC>", '</DOC><DOC doc_id="d1"/>', 8, "duplicate doc_id"),
        ('s_id="1" eval', 's_id="7" eval', 12, 'no sentence "7" in document "d1"'),
        ('"YES"', '"maybe"', 12, "type YES or NO"),
        ('"YES"/>', '"YES"/><text doc_id="d1" s_id="1" evaluation="NO"/>', 12, "both YES and NO"),
        ("<text ", "<txet ", 12, "unknown element"),
        ("The ferry sank.", " ", 14, "no text"),
        ('ANTE_ID="1"', 'TO_REPLACE="9"', 6, "no <EXT_MENT>"),
        ("<TEXT>", "<TEXT>Lost words.", 4, "outside every sentence"),
        ("</TOPIC>", "</TOPIC><TOPIC/>", 16, "one topic in each file"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(save, ferry, refusal, old, new, line, words):
    path = save(ferry.replace(old, new))
    error = refusal(path)
    assert (error.path, error.line) == (path, line)
    assert words in error.message


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "empty"),
        ("<TOPIC><DOC/></TOPIC>", "no sentences"),
        ("<html/>", "where a topic has <TOPIC>"),
        ('<entailment-corpus><pair id="1"><t>a</t><h>b</h></pair></entailment-corpus>', "classic RTE pairs"),
        ("<entailment_corpus><TOPIC/></entailment_corpus>", "gold file or submission"),
        ("<TOPIC><DOC><S>é</S></DOC></TOPIC>".encode("latin-1"), "save it as UTF-8"),
    ],
)
def test_what_is_not_a_topic_is_named(save, refusal, content, words):
    assert words in refusal(save(content)).message


@pytest.mark.parametrize(
    ("declared", "old"), [('"words"', "Tugs"), ('"words"', "Ferry aground"), ('SYSTEM "{}"', "Tugs")]
)
def test_entities_are_never_expanded(save, ferry, refusal, declared, old):
    entity = declared.format(save("words", "other.txt").as_uri())
    doctype = f"<!DOCTYPE TOPIC [<!ENTITY e {entity}>]>"
    assert "never expanded" in refusal(save(doctype + ferry.replace(old, "&e;"))).message
    assert load(save(doctype + ferry))


def test_a_doctype_is_never_loaded(save, ferry, refusal):
    dtd = save('<!ENTITY e "words">', "topic.dtd")
    path = save(f'<!DOCTYPE TOPIC SYSTEM "{dtd.as_uri()}">' + ferry.replace("Tugs", "&e;"))
    assert "unknown entity" in refusal(path).message


def test_check_lists_every_problem_of_every_file(save, ferry, tmp_path):
    faulty = ferry.replace("Tugs", "A & B").replace("was a", "&nbsp;a").replace('s_id="1" e', 's_id="7" e')
    save(faulty.replace('ANTE_ID="1"', 'ANTE_ID="8"'), "a.xml")
    save("<TOPIC>", "b.xml")
    findings = check(tmp_path, tmp_path / "c.xml")
    assert not findings.ok
    assert [(problem.path.name, problem.line, problem.severity) for problem in findings.problems] == [
        ("a.xml", 5, "error"),
        ("a.xml", 6, "error"),
        ("a.xml", 6, "warning"),
        ("a.xml", 12, "error"),
        ("b.xml", 1, "error"),
        ("c.xml", None, "error"),
    ]


def test_check_counts_the_data(save, ferry):
    findings = check(save(ferry.replace('h_id="2"', 'h_id="2" judged="no"')))
    assert (findings.ok, findings.problems) == (True, [])
    assert findings.total == findings.topics["ferry"] == (1, 2, 10, 2, 1, 4, 2, 1, 2, 1, 0, 0, 1, 0, 0, 0)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('<REF REPLACEMENT="Ida">She</REF> saw <REF REPLACEMENT="the ship">it</REF>.', "Ida saw the ship."),
        (
            'It <EXT-MENT ID="9"><REF TO-REPLACE="9" REPLACEMENT="closed two docks in Alder">closed</REF> '
            'two <REF REPLACEMENT="dry docks">docks</REF></EXT-MENT>.',
            "It closed two docks in Alder.",
        ),
        (
            '<REF REPLACEMENT="Ida\'s ship"><REF REPLACEMENT="Ida">Her</REF> boat</REF> left.',
            "Ida's ship left.",
        ),
        ('<REF REPLACEMENT="Its bow"><REF REPLACEMENT="The">Its</REF> bow</REF> broke.', "The bow broke."),
        ('Ida came and <REF SYNT_TYPE="ZERO" REPLACEMENT="Ida"/>left.', "Ida came and Ida left."),
    ],
)
def test_replacements_make_the_augmented_sentence(save, body, expected):
    topic = one_sentence(save, body)
    sentence = augmented(topic).places[0].sentence
    assert (sentence.text, sentence.s_id, sentence.refs) == (expected, "0", ())
    assert all(
        ref.get("REPLACEMENT") == new.strip() for *_, new, ref in replacements(topic.places[0].sentence)
    )


def test_cleaning_disarms_text_and_keeps_its_words():
    assert clean(" \x1b[31mred\x1b[0m\x1b]0;title\x07 \u202eevil\x00\r\n[/b] ") == "red evil [/b]"
    assert clean("don\x92t Пуре 涵毁 👨\u200d🔧") == "don’t Пуре 涵毁 👨\u200d🔧"
    assert plain_quotes("“It’s ‘é’”") == "\"It's 'é'\""


def test_loading_a_topic_imports_nothing_heavy(samples):
    code = (
        "import sys; from discourse_tui.engine import formats;"
        "[formats.language_warning(topic) for topic in formats.load(sys.argv[1])];"
        "print(*{'numpy', 'spacy', 'joblib', 'wordfreq', 'ftfy', 'markdown_it'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code, samples / "topic.xml"], text=True) == "\n"

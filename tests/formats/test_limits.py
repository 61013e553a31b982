import pytest

from discourse_tui.engine.formats import limits, load, read_hypotheses
from discourse_tui.models import parser


def topic(sentences=1, hypotheses=0, text="It sailed."):
    listed = "<H><H_sentence>It left.</H_sentence></H>" * hypotheses
    body = f"<S>{text}</S>" * sentences
    return f"<TOPIC><DOC><TEXT>{body}</TEXT></DOC><HYPOTHESES>{listed}</HYPOTHESES></TOPIC>"


def test_a_topic_far_larger_than_real_ones_loads(save):
    [large] = load(save(topic(20_000, 200)))
    assert (len(large.places), len(large.hypotheses)) == (20_000, 200)


@pytest.mark.parametrize(
    ("name", "content", "limit"),
    [
        ("a.xml", lambda: topic(50_001), limits.SENTENCES),
        ("a.xml", lambda: topic(1, 1_001), limits.HYPOTHESES),
        ("a.xml", lambda: topic(5_001, 1_000), limits.PAIRS),
        ("a.xml", lambda: topic(text="a" * 10_001), limits.SENTENCE_LENGTH),
        ("a.xml", lambda: topic(text="<REF>" * 101 + "</REF>" * 101), limits.NESTING),
        ("a.xml", lambda: topic(text="<REF>" * 9_000), limits.NESTING),
        ("a.xml", lambda: topic(text="<a/>" * 1_000_000), limits.TAGS),
        ("a.txt", lambda: "The U.S. The ferry sailed. " * 50_002, limits.SENTENCES),
        ("a.txt", lambda: "Mr. " * 9_000, limits.SENTENCE_LENGTH),
        ("a.md", lambda: "- item\n" * 50_002, limits.SENTENCES),
        ("a.md", lambda: "a" * 8_000_001, limits.UNSPLIT_LENGTH),
        ("a.txt", lambda: "a\n" * 250_001, limits.UNSPLIT_LINES),
        ("a.jsonl", lambda: '{"text": "a"}\n' * 50_002, limits.RECORDS),
        ("a.jsonl", lambda: '{"a":' * 100_000, limits.NESTING),
    ],
)
def test_too_much_is_refused_before_any_parsing(save, refusal, monkeypatch, name, content, limit):
    monkeypatch.delattr(parser, "split_sentences")
    assert refusal(save(content(), name)).message == limit.message


def test_a_file_that_is_too_large_is_refused(tmp_path, refusal):
    with (tmp_path / "a.xml").open("wb") as file:
        file.truncate(limits.FILE_BYTES.most + 1)
    assert refusal(tmp_path / "a.xml").message == limits.FILE_BYTES.message


def test_added_hypotheses_count(save, refusal):
    assert refusal(save(topic(1, 1_000)), hypotheses=["More."]).message == limits.HYPOTHESES.message
    assert refusal(save("a\n" * 1_001, "h.txt"), reader=read_hypotheses).message == limits.HYPOTHESES.message


def test_the_manual_states_every_limit(samples):
    manual = (samples.parent / "docs" / "formats.md").read_text("utf-8")
    stated = [limit for limit in vars(limits).values() if isinstance(limit, limits.Limit)]
    assert [limit for limit in stated if f"| {limit.counted} | {limit.most:,} |" not in manual] == []

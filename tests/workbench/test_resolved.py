import pytest

from discourse_tui.engine import Settings, load
from discourse_tui.engine.core.exceptions import SettingsError
from discourse_tui.engine.core.topic import Document, Sentence, Topic
from discourse_tui.engine.discourse.annotation import markables
from discourse_tui.engine.formats import augmented, topic_xml
from discourse_tui.engine.pipeline import resolved


def story(*texts):
    return Topic("t", (Document("d", tuple(Sentence(text, str(i)) for i, text in enumerate(texts))),))


@pytest.mark.parametrize(
    ("first", "second", "explicit"),
    [
        ("Ida Brenn toured the town.", "She opened a shelter.", "Ida Brenn opened a shelter."),
        ("Ida Brenn toured the town.", "Her boat sank.", "Ida Brenn's boat sank."),
        ("Ida Brenn toured the town.", "She's tired.", "Ida Brenn is tired."),
        ("Ida Brenn toured the town.", "Brenn said she would stay.", "Ida Brenn said she would stay."),
        ("Ida Brenn toured the town.", "She saw it herself.", "Ida Brenn saw"),
        ("Ida Brenn toured the town.", '"I am tired," she said.', '"I am tired," Ida Brenn said.'),
        ("Cracks appeared in the old stone bridge.", "Police closed the bridge.", "the old stone bridge."),
    ],
)
def test_replacements_give_grammatical_sentences(first, second, explicit):
    made = resolved.augmentation(story(first, second), Settings().off("bridging"))
    assert made.places[0].sentence == Sentence(first, "0")
    assert explicit in made.places[1].sentence.text


def test_a_change_that_reaches_past_its_markable_gets_an_extent():
    topic = resolved.annotation(story("Ida Brenn toured the town.", "She's tired."), Settings())
    extent, ref = topic.places[1].sentence.refs
    assert (extent.tag, extent.start, extent.end, extent.get("ID")) == (
        "EXT_MENT",
        0,
        5,
        ref.get("TO_REPLACE"),
    )
    assert ref.get("COMM").startswith("substitution")


@pytest.mark.parametrize("name", ["tiny.xml", "topic.xml"])
def test_the_annotation_reads_back_unchanged(system, samples, tmp_path, name):
    (topic,) = load(samples / name)
    ours = resolved.annotation(topic, Settings())
    (tmp_path / name).write_text(topic_xml(ours), "utf-8")
    assert load(tmp_path / name) == [ours]
    assert [place.sentence.text for place in ours.places] == [place.sentence.text for place in topic.places]
    refs = [ref for document in ours.documents for _, ref in markables(document)]
    assert len({ref.get("MENT_ID") for ref in refs}) == len(refs)
    chains = sum(len(references.chains) for references in system.context(topic).references)
    assert len({ref.get("ENT_ID") for ref in refs} - {None}) == chains
    assert resolved.link_scores([ours]).augmented.f1 == 100


def test_gold_refs_makes_the_file_s_own_replacements(tiny):
    gold = Settings().on("gold-refs")
    assert resolved.augmentation(tiny, gold) == augmented(tiny)
    with pytest.raises(SettingsError, match="needs REF"):
        resolved.annotation(augmented(tiny), gold)


def test_off_means_off(tiny):
    assert not resolved.annotation(tiny, Settings(components=frozenset())).annotated


def test_the_link_score_needs_chains(tiny):
    plain, more = resolved.link_scores([tiny, augmented(tiny)])
    assert plain.gold == more.gold == 4
    assert more.right > plain.right
    with pytest.raises(SettingsError, match="needs REF"):
        resolved.link_scores([augmented(tiny)])

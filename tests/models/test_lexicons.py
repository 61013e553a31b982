import pytest

from discourse_tui.models import frequencies, wordnet


def test_rarer_words_weigh_more_whatever_their_case():
    weights = [frequencies.idf(word) for word in ("the", "ship", "sandbank", "zzxqj")]
    assert weights == sorted(set(weights)) and (weights[0], weights[-1]) == (0, 1)
    assert frequencies.idf("SHIP") == weights[1]


@pytest.mark.parametrize(
    ("word", "pos", "other", "relation"),
    [
        ("buy", "VERB", "purchase", "synonym"),
        ("ferry", "NOUN", "boat", "hypernym"),
        ("boat", "NOUN", "ferry", None),
        ("withdraw", "VERB", "withdrawal", "derivation"),
        ("snore", "VERB", "sleep", "entailment"),
        ("zzxqj", "NOUN", "thing", None),
    ],
)
def test_entailment_runs_one_way(word, pos, other, relation):
    assert wordnet.entailed(word, pos).get(other) == relation


def test_senses_have_categories_wholes_and_ancestors():
    london, doctor = wordnet.senses("london")[0], wordnet.senses("doctor")[0]
    assert wordnet.is_instance(london) and not wordnet.is_instance(doctor)
    assert wordnet.category(doctor) == "noun.person"
    assert wordnet.senses("person")[0] in wordnet.ancestors(doctor)
    assert "england" in wordnet.words(wordnet.wholes(london)[0])
    assert "long" in wordnet.antonyms("short")

import io
import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from discourse_tui.engine import PRESETS, Settings, System, configure, evaluate, load, train
from discourse_tui.engine.classify.features import describe
from discourse_tui.engine.classify.fits import fit_name
from discourse_tui.engine.classify.fitting import Fit, Trainer
from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.entailment.answers import Answer
from discourse_tui.engine.entailment.edits.draft import Draft
from discourse_tui.engine.pipeline.topic_cache import TopicCache
from discourse_tui.engine.pipeline.training import tabulate
from discourse_tui.models.nli.shipped import QUICK

STORED = Path(__file__).parent / "stored"
"""A model as the first release wrote it, with its topics. Never rebuild it: later releases must open it."""


@pytest.fixture(scope="module")
def topics():
    return load(STORED / "topics")


@pytest.fixture(scope="module")
def model(topics):
    return train(topics)


def features(topic, settings):
    cached = TopicCache(topic.documents)
    table = cached.table(topic, topic.hypotheses, settings)
    return describe(table, cached.reader(topic.hypotheses, QUICK), settings)


def is_current(system, topic, settings):
    number = [trained["id"] for trained in system.model.topics].index(topic.t_id)
    stored = describe(system.model.table, system.model.answers, settings)
    rows = ~system.model.rows(without=(number,))
    live = features(topic, settings)
    same = np.isclose(live.matrix.values, stored.matrix.values[rows], atol=0.8 if "nli" in settings else 0.03)
    read = live.answered(Answer.SAID) | stored.answered(Answer.SAID)[rows]
    # Another processor may round a model's output differently, and so move a pair across the shortlist's end.
    return same.all(axis=1).mean() > 0.97 and same[read].all(axis=1).mean() > (
        0.85 if "nli" in settings else 0.95
    )


def test_the_shipped_table_is_what_todays_code_computes(system, table_topics):
    """Fails when features, edits or readings change and nobody ran `python -m training.build_table`."""
    assert is_current(system, table_topics[0], Settings().off("nli"))
    assert is_current(system, table_topics[12], Settings())


def test_that_check_notices_an_engine_that_makes_no_edits(system, table_topics, monkeypatch):
    monkeypatch.setattr(Draft, "make", lambda *_, **__: None)
    assert not is_current(system, table_topics[0], Settings().off("nli"))


@pytest.mark.parametrize(
    "off",
    [
        (),
        ("nli",),
        ("rewrite",),
        ("global", "meta"),
        ("coref", "embeddings"),
        ("background", "wordnet"),
        ("omission",),
    ],
)
def test_the_table_covers_every_pair_that_a_setting_reads(topics, model, off):
    settings = replace(Settings().off(*off), n=5)
    live = features(topics[0], settings).matrix.values
    assert np.array_equal(describe(model.table, model.answers, settings).matrix.values[: len(live)], live)


def test_a_model_holds_no_text_and_no_pickle(topics, model):
    with np.load(io.BytesIO(model.content), allow_pickle=False) as archive:
        assert all(archive[name].dtype.kind in "biuf" for name in archive)
        everything = b"".join(archive[name].tobytes() for name in archive)
    assert not any(word.encode() in everything for word in ("Orrin", "spare lamp", "keeper"))
    assert set(tabulate(topics[0])) < set(archive.files)


def test_the_stored_fit_is_the_one_that_its_table_gives(system):
    (stored,) = map(Fit.from_json, system.model.fits.values())
    described = describe(system.model.table, system.model.answers, Settings())
    fresh = Trainer(described, system.model.rows(without=())).fit(Settings())
    odds = [fit.final.log_odds(fit.inputs(described, Settings()).values) for fit in (stored, fresh)]
    assert np.isclose(*odds, atol=0.1).mean() > 0.99
    assert list(system.model.fits) == [fit_name(Settings(), ())]


def test_a_users_model_serves_every_kind_of_setting(model, tiny, topics):
    system = System(model)
    for settings in (*PRESETS.values(), configure(oracle=0.9), configure(on=["retrieval", "gold-refs"])):
        assert evaluate(system.score(tiny, settings)).micro.recall > 0
    assert [result.left_out for result in system.score_all(topics)] == [(topic.t_id,) for topic in topics]


def test_too_little_to_learn_from_is_refused(topics):
    with pytest.raises(InputError, match="at least 2 topics"):
        train(topics[:1])
    negative = [
        replace(t, hypotheses=tuple(replace(h, entailing=frozenset()) for h in t.hypotheses)) for t in topics
    ]
    with pytest.raises(InputError, match="no pair is judged to entail"):
        train(negative)


def test_a_topic_that_overlaps_all_the_training_data_is_refused(topics, model):
    both = replace(topics[0], documents=(*topics[0].documents, replace(topics[1].documents[0], doc_id="x")))
    with pytest.raises(InputError, match="none is left"):
        System(model).score(both)


@pytest.fixture
def outdated(tmp_path):
    """The stored model, moved with its topics, as a release with other features finds it."""
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    header = json.loads(np.load(tmp_path / "first.model")["header"].tobytes())
    with (tmp_path / "first.model").open("wb") as file:
        np.savez(
            file, header=np.frombuffer(json.dumps(header | {"features": str(tmp_path)}).encode(), np.uint8)
        )
    return tmp_path / "first.model"


def test_the_first_releases_model_opens(model, tiny):
    assert np.allclose(
        System(STORED / "first.model").score(tiny).scores, System(model).score(tiny).scores, atol=0.1
    )


def test_a_model_with_other_features_rebuilds_itself_and_is_not_written_to(outdated, model, tiny):
    before = outdated.read_bytes()
    assert np.array_equal(System(outdated).score(tiny).scores, System(model).score(tiny).scores)
    assert outdated.read_bytes() == before


def test_a_model_that_cannot_be_rebuilt_names_the_missing_topic(outdated, tiny):
    (outdated.parent / "topics" / "lighthouse.xml").unlink()
    with pytest.raises(InputError, match="topic lighthouse is no longer at"):
        System(outdated).score(tiny)


@pytest.mark.parametrize("kept", [0, 0.01, 0.5, 0.999])
def test_a_damaged_model_is_refused(model, tmp_path, tiny, kept):
    (tmp_path / "cut.model").write_bytes(model.content[: int(kept * len(model.content))])
    with pytest.raises(InputError, match="damaged"):
        System(tmp_path / "cut.model").score(tiny)

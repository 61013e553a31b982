"""`System(nli=…)`, `System(resolver=…)` and `train(nli=…)`."""

import re
from pathlib import Path

import numpy as np
import pytest

from discourse_tui.engine import DiscourseError, Settings, System, configure, load, train

TOPICS = Path(__file__).parent / "stored" / "topics"
BARE = Settings().off("rewrite", "omission", "background")


def overlap(pairs):
    shares = []
    for premise, hypothesis in pairs:
        said, wanted = (set(re.findall(r"\w+", text.lower())) for text in (premise, hypothesis))
        shares.append(len(said & wanted) / len(wanted))
    return [(share, 0.75 * (1 - share), 0.25 * (1 - share)) for share in shares]


def doubter(pairs):
    return [(0.1, 0.8, 0.1)] * len(pairs)


def test_alone_a_score_is_the_models_own_probability_for_every_pair(tiny):
    result = System(nli=overlap).score(tiny, BARE)
    answers = np.array(overlap([(p.sentence.text, h.text) for h in tiny.hypotheses for p in tiny.places]))
    assert result.scores.ravel() == pytest.approx(answers[:, 0], abs=1e-5)
    assert result.contradiction.ravel() == pytest.approx(answers[:, 2], abs=1e-5)
    assert result.threshold == 0.5


@pytest.mark.parametrize("name", ["rewrite", "omission", "background"])
def test_each_switch_changes_only_its_own_part_of_what_is_shown(tiny, name):
    system, changed = System(nli=overlap), set()
    for row, column in np.ndindex(len(tiny.hypotheses), len(tiny.places)):
        why = system.explain(tiny, row, column, BARE.on(name))
        (shown,) = why.questions
        assert why.score == pytest.approx(overlap([shown[:2]])[0][0], abs=1e-5)
        parts = {
            "rewrite": shown.premise.removeprefix(shown.background) != why.reading.sentence,
            "omission": shown.hypothesis != why.reading.hypothesis,
            "background": bool(shown.background),
        }
        changed |= {part for part, differs in parts.items() if differs}
    assert changed <= {name}
    assert changed or name == "omission"


def test_components_that_cannot_reach_the_text_change_nothing(tiny):
    system = System(nli=overlap)
    assert {"meta", "wordnet", "confirm"} <= system.inapplicable
    assert np.array_equal(
        system.score(tiny).scores, system.score(tiny, Settings().off(*system.inapplicable)).scores
    )
    with pytest.raises(DiscourseError, match="oracle needs a classifier"):
        system.score(tiny, configure(oracle=0.9))


def test_two_functions_never_share_answers(tiny):
    def constant(p):
        return lambda pairs: [(p, 1 - p, 0)] * len(pairs)

    assert [System(nli=constant(p)).score(tiny).scores.max() for p in (0.25, 0.75)] == [0.25, 0.75]


def test_a_model_is_fitted_around_one_nli_model_and_refuses_any_other(tiny, system):
    model = train(load(TOPICS), nli=overlap)
    why = System(model, nli=overlap).explain(tiny, 0, 0)
    assert why.contributions and why.confirmation is None
    for nli in (None, doubter):
        with pytest.raises(DiscourseError, match="trained with the NLI model overlap"):
            System(model, nli=nli)
    with pytest.raises(DiscourseError, match="built-in"):
        System(system.model, nli=overlap)


def test_a_resolver_takes_the_built_in_ones_place_in_chains_and_edits(tiny):
    def she_is_the_town(lines):
        found = [(n, *m.span()) for n, line in enumerate(lines) for m in re.finditer("Kelderby|^She", line)]
        return [found] if len(found) > 1 else []

    system = System(nli=overlap, resolver=she_is_the_town)
    references = system.context(tiny).references[0]
    assert {references.mentions[member].text for member in references.chains[0]} == {"Kelderby", "She"}
    assert "Brenn" not in system.explain(tiny, 1, tiny.columns["d1", "4"]).reading.resolved

import json
from pathlib import Path

import numpy as np
import pytest

from discourse_tui.engine import PRESETS, configure, evaluate
from discourse_tui.engine.evaluation.experiments import EXPERIMENTS
from discourse_tui.tui.app.workbench.errors import causes
from discourse_tui.tui.app.workbench.pages import turning

BM25 = PRESETS["bm25"]


def pairs(state, which):
    return [(n, *at) for n, result in enumerate(state.results) for at in np.argwhere(which(result)).tolist()]


async def test_e_visits_every_error_of_every_topic_in_order_and_goes_round(using, twins):
    async with using(twins, settings=PRESETS["all-yes"]) as user:
        await user.press("z escape")
        errors = pairs(user.state, lambda result: result.entails != result.gold)
        user.state.select(index=0, row=0, column=0)
        visited = []
        for _ in range(len(errors) + 1):
            user.app.actions["error up"].run(user.app)
            visited.append(user.pair)
        assert visited == [*errors, errors[0]]
        await user.press("E")
        assert user.pair == errors[-1]
        assert f"Error {len(errors)} of {len(errors)}: false." in user.reads("footer")


async def test_each_filter_lists_its_pairs_the_most_confident_first(using, twins):
    kinds = (
        lambda r: r.entails != r.gold,
        lambda r: r.entails & ~r.gold,
        lambda r: ~r.entails & r.gold,
        lambda r: r.entails & r.gold,
        lambda r: r.entails,
    )
    async with using(twins, settings=BM25) as user:
        await user.press("z")
        for kind in kinds:
            entries = turning.listing(user.state).entries
            assert sorted(entry[:3] for entry in entries) == pairs(user.state, kind)
            sure = [round(1 - e.score if e.mark == "missed" else e.score, 5) for e in entries]
            assert sure == sorted(sure, reverse=True)
            await user.press("right")
        await user.press("] A")
        assert {entry.topic for entry in turning.listing(user.state).entries} == {user.state.index}


async def test_correcting_a_listed_error_leaves_the_cursor_on_it_until_the_next_move(using, tiny):
    async with using(tiny, settings=BM25) as user:
        await user.press("z home down")
        _, second, third, *_ = (entry[:3] for entry in turning.listing(user.state).entries)
        await user.press("y y y")
        assert user.pair == second
        assert second not in [entry[:3] for entry in turning.listing(user.state).entries]
        await user.press("down")
        assert user.pair == third


async def test_search_takes_text_as_typed_and_no_key_of_it_as_a_command(using, tiny):
    async with using(tiny, settings=BM25) as user:
        await user.pilot.press(*"/BY BOAT")
        await user.press("enter")
        assert (user.state.place.key, user.state.settings) == (("d1", "3"), BM25)
        await user.press("/")
        await user.answer("[/q.*")
        assert "“[/q.*” No sentence has that." in user.reads("list")


@pytest.mark.parametrize("size", [(80, 24), (26, 24)])
async def test_the_matrix_marks_every_found_pair_and_answers_keys_and_clicks(using, tiny, size, monkeypatch):
    monkeypatch.setenv("COLORTERM", "truecolor")  # With fewer colours, the cursor covers a mark.
    monkeypatch.delenv("NO_COLOR", raising=False)
    async with using(tiny, settings=BM25, size=size) as user:
        await user.press("m")
        drawn, result = user.reads("matrix"), user.state.result
        assert drawn.count("✓") == (result.entails & result.gold).sum()
        assert drawn.count("✗") == (result.entails & ~result.gold).sum()
        await user.press("down right right")
        assert user.pair == (0, 1, 2)
        await user.click("matrix", "d3")
        assert (user.state.row, user.state.place.key) == (1, ("d3", "0"))


async def test_the_table_of_causes_keeps_its_last_column_in_80(using, tiny):
    async with using(tiny, settings=PRESETS["baseline"], size=(80, 24)) as user:
        await user.press("Z")
        heading = user.view("causes").lines[1].text
        assert "Likely cause" in heading and heading.strip("│ ").split()[-2:] == ["Adds", "F1"]


async def test_tabs_filters_and_rows_answer_clicks(using, tiny):
    async with using(tiny, settings=BM25) as user:
        await user.press("m")
        await user.click("tabs", "Errors")
        await user.click("list", "right")
        await user.click("list", "Sixty people")
        assert (user.state.hypothesis.h_id, user.state.place.key) == ("2", ("d2", "3"))
        await user.click("tabs", "Experiments")
        await user.click("experiment-list", "Annotation statistics")
        assert "Abad" in user.reads("experiments")


async def test_a_remedy_does_what_it_promises(using, tiny):
    # Retrieval with k = 1 must cut entailing sentences, whatever the model.
    async with using(tiny, settings=configure("baseline", on=["retrieval"], k=1)) as user:
        state = user.state
        await user.press("Z")
        await user.click("causes", "cut by retrieval")
        group = causes.chosen(state)
        remedy, before = causes.remedy(state, group), evaluate(state.result).micro.f1
        assert (group.cause, remedy.action) == ("cut by retrieval", "without retrieval")
        await user.press("R")
        assert state.mode == "compare" and "retrieval" not in state.settings
        assert evaluate(state.result).micro.f1 - before == pytest.approx(remedy.f1_change)
        fixed = {entry[:3] for entry in turning.listing(state).entries if entry.mark == "fixed"}
        assert len(fixed & {one.case[:3] for one in group.examples}) == remedy.fixed[group.cause]


async def test_every_experiment_is_drawn_and_can_be_exported(using, tiny):
    async with using(tiny, settings=PRESETS["discourse"], size=(80, 24)) as user:
        await user.press("x")
        for name in EXPERIMENTS:
            drawn = user.reads("experiments")
            assert "Running" not in drawn and "Cannot be computed" not in drawn
            assert ("┤" in drawn) == (name in ("oracle", "retrieval", "precision-recall"))
            await user.press("down")
        await user.press("s tab enter")
        rows = [json.loads(line) for line in Path("micro.jsonl").read_text().splitlines()]
        assert evaluate(user.state.result).micro.f1 in [row["f1"] for row in rows]


async def test_every_page_opens_on_documents_with_no_hypotheses_in_a_cramped_window(using, tiny):
    Path("news.txt").write_text("The dam burst on Monday. Nobody was hurt.")
    async with using(Path("news.txt"), settings=BM25, size=(30, 8)) as user:
        await user.press("e y Y t H P O W z")
        for page in turning.TABS:
            await user.press("down right")
            assert user.state.mode == page.mode
            await user.press("s enter escape C escape tab")
        assert sorted(path.name for path in Path().iterdir()) == ["data", "news.txt"]

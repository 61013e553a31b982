import json
from pathlib import Path

import numpy as np
import pytest

from discourse_tui.engine import PRESETS, configure, evaluate
from discourse_tui.tui.app.workbench import causes
from discourse_tui.tui.app.workbench.compare import ComparePage
from discourse_tui.tui.app.workbench.errors import ErrorsPage, step_error

ALL_YES = PRESETS["all-yes"]


def pairs(state, which):
    results = enumerate(map(state.result_of, state.topics))
    return [(n, *at) for n, result in results for at in np.argwhere(which(result)).tolist()]


async def test_e_visits_every_error_of_every_topic_in_order_and_goes_round(using, twins):
    async with using(twins, settings=ALL_YES) as user:
        await user.until(lambda: user.state.activity is None)
        errors, visited = pairs(user.state, lambda result: result.entails != result.gold), []
        for _ in range(len(errors) + 1):
            step_error(user.state, 1)
            visited.append(user.pair)
        assert visited == [*errors, errors[0]]
        await user.press("E")
        assert f"Error {len(errors)} of {len(errors)}: false." in user.reads("Notice")
        await user.press("z up")
        await user.press("end")
        assert "112 of 112" in user.reads("Page") and user.state.place.sentence.text[:30] in user.reads(
            "Page"
        )


async def test_each_filter_lists_its_pairs_the_most_confident_first(using, twins):
    kinds = (
        lambda r: r.entails != r.gold,
        lambda r: r.entails & ~r.gold,
        lambda r: ~r.entails & r.gold,
        lambda r: r.entails & r.gold,
        lambda r: r.entails,
        lambda r: r.contradicts,
    )
    async with using(twins, settings=configure(off=["coref"])) as user:
        await user.press("z")
        for kind in kinds:
            entries = ErrorsPage.listing(user.state).entries
            assert entries and sorted(entry[:3] for entry in entries) == pairs(user.state, kind)
            sure = [round(1 - e.score if e.mark == "missed" else e.score, 5) for e in entries]
            assert sure == sorted(sure, reverse=True)
            await user.press("right")
        await user.press("] A")
        assert {entry.topic for entry in ErrorsPage.listing(user.state).entries} == {user.state.index}


async def test_correcting_a_listed_error_leaves_the_cursor_on_it_until_the_next_move(using, tiny):
    async with using(tiny, settings=ALL_YES) as user:
        await user.press("z home down")
        _, second, third, *_ = (entry[:3] for entry in ErrorsPage.listing(user.state).entries)
        await user.press("y y y")
        assert user.pair == second and "55 rows" in user.reads("Page")
        await user.press("down")
        assert user.pair == third


async def test_search_takes_text_as_typed_and_no_key_of_it_as_a_command(using, tiny):
    async with using(tiny, settings=ALL_YES) as user:
        user.type(*"/BY", "space", *"BOAT", "enter")
        await user.until(lambda: user.state.place.key == ("d1", "3"))
        assert user.state.settings == ALL_YES
        await user.press("/")
        await user.answer("[/q.*")
        assert "“[/q.*” No sentence has that." in user.reads("Page")


async def test_the_matrix_tabs_filters_and_rows_answer_keys_and_clicks(using, tiny):
    async with using(tiny, size=(80, 24)) as user:
        await user.press("m")
        assert [user.reads("Matrix").count(mark) for mark in "✓✗≠"] == [8, 1, 1]
        await user.press("down right right")
        assert user.pair == (0, 1, 2)
        await user.click("Matrix", "d3")
        assert (user.state.row, user.state.place.key) == (1, ("d3", "0"))
        await user.click("Tabs", "Errors")
        await user.click("Page", "right")
        await user.click("Page", "Sixty people")
        assert (user.state.hypothesis.h_id, user.state.place.key) == ("2", ("d2", "3"))


async def test_causes_list_their_examples_and_a_remedy_does_what_it_promises(using, tiny, worker):
    # Retrieval with k = 1 must cut entailing sentences, whatever the model.
    settings = configure("baseline", on=["retrieval"], k=1)
    async with using(tiny, worker=worker, settings=settings, size=(80, 24)) as user:
        state = user.state
        await user.press("Z")
        assert "Adds F1" in user.reads(".upper")
        state.pages.cause = "cut by retrieval"
        await user.press("enter")
        group = causes.chosen(state)
        assert user.pair in [one.case[:3] for one in group.examples] and "retrieval" in user.reads("Page")
        remedy, before = causes.remedy(state, group), evaluate(state.result).micro.f1
        await user.press("escape R")
        assert state.pages.name == "compare" and (remedy.component in state.settings) == remedy.on
        assert evaluate(state.result).micro.f1 - before == pytest.approx(remedy.f1_change)
        fixed = {entry[:3] for entry in ComparePage.listing(state).entries if entry.mark == "fixed"}
        assert len(fixed & {one.case[:3] for one in group.examples}) == remedy.fixed[group.cause]


async def test_experiments_are_drawn_and_exported_and_the_report_is_saved(using, tiny, worker):
    async with using(tiny, worker=worker, settings=PRESETS["discourse"]) as user:
        await user.press("x s tab enter")
        rows = [json.loads(line) for line in Path("micro.jsonl").read_text().splitlines()]
        assert evaluate(user.state.result).micro.f1 in [row["f1"] for row in rows]
        await user.click("Table", "recision")
        assert "┤" in user.reads("Exhibited")
        await user.press("escape n")
        await user.answer("check <b>this</b>")
        await user.press("s")
        await user.answer("report.html")
    assert "check &lt;b&gt;this&lt;/b&gt;" in Path("report.html").read_text()

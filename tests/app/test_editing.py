"""Editing text and links, and changing what is open."""

from pathlib import Path

from textual import events

from discourse_tui.engine import PRESETS, load
from discourse_tui.engine.notes.notes import apply

SHE = ("2", "d1", "4")


async def test_an_edited_sentence_is_scored_keeps_its_label_and_is_restored(using, tiny):
    original = tiny.read_bytes()
    async with using(tiny) as user:
        await user.go(*SHE)
        user.type("i", "home", *["delete"] * 3, *"Tom", "enter")
        await user.until(lambda: "✎" in user.reads("Reader"))
        await user.wait()
        assert "F1 87.5 ▼6.6" in user.reads("Header") and "rest on 1 edited sentence" in user.reads("Header")
        assert "missed" in user.reads("Summary") and apply(load(tiny)[0]) == user.state.topic
        await user.press("I")
        assert user.state.topics == load(tiny) and "edited" not in user.reads("Header")
        await user.press("U i")
        await user.answer(" ")
        assert "cannot be empty" in user.reads("#dialog") and user.state.place.sentence.text.startswith("Tom")
        await user.press("escape U U")
        assert user.state.topics == load(tiny) and "nothing to undo" in user.reads("Notice")
    assert tiny.read_bytes() == original


async def test_a_hypothesis_is_edited_and_restored(using, tiny):
    async with using(tiny) as user:
        await user.press("ctrl+e")
        await user.answer("Shops were flooded.")
        assert "Shops were flooded. ✎" in user.reads("HypothesisLine") and user.state.hypothesis.entailing
        await user.press("H")
        assert user.state.topics == load(tiny)


async def test_pasted_text_joins_the_topic_or_starts_one(using, tiny):
    async with using(tiny) as user:
        state = user.state
        user.app.post_message(events.Paste("Dam bursts\n\nThe dam burst on Monday. Nobody was hurt."))
        await user.wait()
        await user.press("enter enter")
        assert state.place.sentence.text == "The dam burst on Monday." and "d3" in user.reads("Heatmap")
        assert apply(load(tiny)[0]).documents[-1].headline.text == "Dam bursts"
        await user.press("U ctrl+n")
        assert state.topics == load(tiny)
        user.app.post_message(events.Paste("The ferry sank. It was old."))
        await user.press("enter down enter h")
        await user.answer("A ferry sank.")
        assert (state.index, state.result.scores.shape) == (1, (1, 2))
        assert apply(load(state.topic.source)[0]).hypotheses == state.topic.hypotheses


async def test_another_file_is_opened_and_a_changed_one_is_read_again(using, tiny):
    Path("news.txt").write_text("The dam burst on Monday. Nobody was hurt.")
    Path("clash.xml").write_bytes(tiny.read_bytes())
    async with using(tiny) as user:
        await user.press("y ctrl+o")
        await user.answer("nowhere.txt")
        assert "no such file" in user.reads("#dialog")
        await user.answer("clash.xml")
        assert "another topic with the id" in user.reads("Notice")
        await user.press("ctrl+o")
        await user.answer("news.txt")
        assert "Nobody was hurt" in user.reads("Reader")
        tiny.write_text(tiny.read_text().replace("forty houses<", "fifty houses<"))
        await user.press("[ ctrl+r")
        assert "fifty houses" in user.reads("Reader") and "1 corrected label" in user.reads("Header")
        await user.press("U")
        assert user.state.topic == load(tiny)[0]
        tiny.write_text("<TOPIC")
        await user.press("ctrl+r")
        assert "Not read" in user.reads("Notice") and "fifty houses" in user.reads("Reader")


async def test_a_corrected_link_changes_the_edits_and_is_exported(using, tiny, worker):
    async with using(tiny, worker=worker, settings=PRESETS["baseline"].on("rewrite")) as user:
        state = user.state

        def resolved():
            assert state.explanation(state.column), user.reads()
            return state.explanation(state.column).reading.resolved

        await user.go(*SHE)
        assert "Brenn" in resolved()
        await user.press("f delete")
        assert resolved().startswith("She") and "in no chain" in user.reads("ReferencePane")
        assert "corrected links" in user.reads("Header")
        await user.press("i")
        await user.click("#dialog OptionList", "Mayor Ida Brenn   ")
        assert "Brenn" in resolved() and "same as Mayor Ida Brenn" in user.reads("ReferencePane")
        for name in ("links.xml", "links.conllu"):
            await user.press("s")
            await user.answer(name)
        for topic in (load("links.xml")[0], load(tiny, references="links.conllu")[0]):
            document = topic.documents[0]
            refs = document.supplied or [line.refs for line in document.lines]
            assert {ref.get("ENT_ID") for ref in refs[4]} & {ref.get("ENT_ID") for ref in refs[5]} - {None}
        await user.press("I")
        assert state.topics == load(tiny)

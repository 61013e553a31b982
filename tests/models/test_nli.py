from itertools import cycle, islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from discourse_tui.models import folders, runtime
from discourse_tui.models.nli.labels import log_odds
from discourse_tui.models.nli.network import ROOM
from discourse_tui.models.nli.shipped import CONFIRM, PINNED, QUICK, Shipped

FILLER = "The council met again to discuss the price of parking near the old market. "
ASIDES = [
    "the council met again to discuss the price of parking",
    "two schools will stay shut until their roofs are mended",
    "a baker from the old town won a national prize",
    "rents have risen faster than wages since the spring",
    "the library asked for volunteers to sort its maps",
    "farmers expect a poor harvest of barley",
    "the choir is to tour Wales in June",
]
FREED = "Tugs freed the ferry Marta from a sandbank on Monday."
# What transformers 5.27 gives for the pinned revision. The last pair reaches the far position buckets.
ORIGINAL = {
    (FREED, "A ferry was freed."): [3.7998, -1.3308, -4.2358],
    (FREED, "The ferry is still stuck."): [-4.0309, -1.9418, 5.5667],
    ("Zoë’s café — “naïve”, said 北京 — shut at 9½.", "The owner was angry."): [-2.3435, 4.2544, -1.6658],
    ("The ferry ran aground. " + FILLER * 30, "A ship ran aground."): [0.3406, -1.8627, 1.1352],
}
PAIRS, LOGITS = list(ORIGINAL), np.array(list(ORIGINAL.values()))
SHORT = PAIRS[:3]
UNWINDOWED = PINNED["quick"]._replace(span=ROOM)


@pytest.fixture(scope="session")
def download():
    return PINNED["quick"].download()


@pytest.fixture
def workshop(download, empty_root):
    """A models folder with only the download, so that the variants built here leave the user's alone."""
    empty_root.mkdir(parents=True)
    (empty_root / download.name).symlink_to(download)
    yield empty_root
    folders.remove("nli-int8")
    folders.remove("nli-fp32")


def test_the_float_graph_gives_the_original_logits(workshop, empty_cache):
    assert Shipped(UNWINDOWED, None, quantised=False).read(PAIRS) == pytest.approx(LOGITS, abs=2e-4)


def test_the_int8_graph_stays_close_and_outlives_its_download(workshop, download, empty_cache):
    Shipped(UNWINDOWED, None).fetch()
    (workshop / download.name).unlink()
    assert Shipped(UNWINDOWED, None).is_ready()
    assert Shipped(UNWINDOWED, None).read(PAIRS) == pytest.approx(LOGITS, abs=0.6)


def test_an_adapter_changes_the_answers_and_replaces_the_last_ones_graph(workshop, tmp_path, empty_cache):
    def adapted(name, amount):
        # The model's own order of labels is contradiction, entailment, neutral.
        up, down = np.array([[0], [0], [amount]]), np.ones((1, 384))
        np.savez(tmp_path / name, **{"classifier.weight.up": up, "classifier.weight.down": down})
        return Shipped(UNWINDOWED, tmp_path / name)

    level, tilted = adapted("level.npz", 0), adapted("tilt.npz", 1)
    change = level.read(SHORT) - tilted.read(SHORT)
    assert change[:, [0, 2]] == pytest.approx(0, abs=1e-5)
    assert np.abs(change[:, 1]).min() > 0.01
    assert tilted.is_ready() and not level.is_ready()


def test_a_cancelled_build_leaves_nothing(workshop, download, cancels):
    cancels(Shipped(UNWINDOWED, None).fetch, "preparing")
    assert [path.name for path in workshop.iterdir() if path.suffix != ".lock"] == [download.name]


def test_cached_answers_need_no_model(empty_cache, monkeypatch):
    expected = QUICK.read(SHORT)
    monkeypatch.setattr(QUICK, "load", pytest.fail)
    assert np.array_equal(QUICK.read(SHORT), expected)
    assert QUICK.read([]).shape == (0, 3)


def test_cancelling_stops_early_and_keeps_what_was_read(empty_cache, cancels):
    pairs = [(f"{number} tugs freed the ferry.", "A ferry was freed.") for number in range(2000)]
    cancels(lambda progress: QUICK.read(pairs, progress), "reading")
    assert 0 < len(list(empty_cache.glob("nli-*"))) < len(pairs)


@pytest.mark.parametrize("model", [QUICK, CONFIRM])
@pytest.mark.parametrize(("background", "place"), [("", 0), ("", 40), ("Storm hits the coast. | ", 15)])
def test_a_fact_is_found_anywhere_in_a_long_sentence(model, background, place):
    clauses = list(islice(cycle(ASIDES), 40))
    told = [*clauses[:place], FREED[:-1], *clauses[place:]]
    pairs = [(f"{background}{'; '.join(parts)}.", "Tugs freed a ferry.") for parts in (told, clauses)]
    assert (log_odds(model.read(pairs)) > 0).tolist() == [True, False]


@pytest.mark.parametrize("lengths", [(510, 0), (0, 510), (500, 10), (127, 383), (129, 381), (1500, 900)])
def test_every_piece_of_a_long_pair_meets_every_other(lengths, monkeypatch):
    network, calls = QUICK.load(), []
    premise, hypothesis = (list(range(length)) for length in lengths)
    monkeypatch.setattr(network._pieces, "ids", {"premise": premise, "hypothesis": hypothesis, "": []}.get)
    monkeypatch.setattr(network, "_run", lambda *sides: calls.append(sides) or np.zeros(3))
    network.read(("premise", "hypothesis"))
    met = np.zeros(lengths, bool)
    for left, right in calls:
        assert len(left) + len(right) + 3 <= 512
        met[np.ix_(left, right)] = True
    assert met.all()
    assert [set().union(*side) for side in zip(*calls, strict=True)] == [set(premise), set(hypothesis)]


@given(length=st.integers(0, 2000), width=st.integers(2, 600))
def test_windows_cover_everything(length, width):
    parts = [range(length)[window] for window in runtime.windows(length, width)]
    assert set().union(*parts) == set(range(length))
    assert {len(part) for part in parts} == {min(width, length)}


@given(st.text(max_size=12), st.text(max_size=12))
def test_any_text_gets_finite_logits(premise, hypothesis):
    assert np.isfinite(QUICK.read([(premise, hypothesis)])).all()


def test_a_separator_typed_by_the_user_is_text():
    pieces = QUICK.load()._pieces
    assert not {pieces.opener, pieces.separator} & set(pieces.ids("[CLS] It sank. [SEP] It sank."))

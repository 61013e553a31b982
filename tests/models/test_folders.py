import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from discourse_tui.models import folders, runtime
from discourse_tui.models.errors import Unavailable
from discourse_tui.models.progress import silent


def fill(draft):
    (draft / "inner").mkdir()
    (draft / "inner" / "weights").write_bytes(b"12345")


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("inner/weights", None),
        ("inner/weights", b"123"),
        ("inner/weights", b"12845"),
        ("checksums.json", None),
        ("checksums.json", b""),
        ("checksums.json", b"{}"),
        ("checksums.json", b"\xff\x00\x00"),
    ],
)
def test_any_damage_is_mended(empty_root, file, content):
    home = folders.ensure("nli", "model", fill, silent)
    (home / file).unlink()
    if content is not None:
        (home / file).write_bytes(content)
    assert (folders.ensure("nli", "model", fill, silent) / "inner" / "weights").read_bytes() == b"12345"
    assert folders.is_complete("model")


def test_an_intact_folder_is_not_made_again(empty_root):
    assert not folders.is_complete("model")
    home = folders.ensure("nli", "model", fill, silent)
    assert folders.ensure("nli", "model", pytest.fail, silent) == home


def test_waiting_for_another_maker_can_be_cancelled(empty_root):
    def cancel(*_):
        raise KeyboardInterrupt

    def fill_while_another_waits(draft):
        with ThreadPoolExecutor(1) as pool:
            waiter = pool.submit(folders.ensure, "nli", "model", fill, cancel)
            assert isinstance(waiter.exception(), KeyboardInterrupt)
        fill(draft)

    folders.ensure("nli", "model", fill_while_another_waits, silent)
    assert folders.is_complete("model")


def test_a_model_that_will_not_open_says_what_to_do(tmp_path):
    (tmp_path / "probe.onnx").write_bytes(b"not a graph")
    model = runtime.Lazy("nli", lambda _: tmp_path, lambda home: runtime.open_session(home / "graph.onnx"))
    with pytest.raises(Unavailable, match="delete that folder and run `discourse-tui setup`") as raised:
        model.load()
    assert raised.value.resource == "nli" and str(tmp_path) in raised.value.reason


def test_threads_that_ask_together_share_one_model(tmp_path):
    together = threading.Barrier(4)

    def fetch(_):
        together.wait()
        return tmp_path

    model = runtime.Lazy("nli", fetch, lambda _: object())
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(model.load, [silent] * 4))) == 1

import os
import threading

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from discourse_tui.models import cache

pytestmark = pytest.mark.usefixtures("empty_cache")


def test_a_value_is_computed_once_per_kind_and_key():
    assert cache.remember("parse", ("a", 1), lambda: [1.5]) == [1.5]
    assert cache.remember("parse", ("a", 1), pytest.fail) == [1.5]
    assert cache.recall("parse", ("a", 2)) is cache.recall("other", ("a", 1)) is None


def test_different_keys_have_different_names():
    keys = [("ab", "c"), ("a", "bc"), (("a",), "bc"), "1", 1, 1.0, True, b"1", None, "None", "\ud800"]
    assert len({cache.digest(key) for key in keys}) == len(keys)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(start=st.integers(0, 90), removed=st.integers(0, 90), added=st.binary(max_size=4))
def test_a_damaged_entry_never_gives_a_wrong_value(empty_cache, start, removed, added):
    value = {"logits": [0.25, -1.5, 3.0]}
    cache.store("nli", "key", value)
    (path,) = empty_cache.glob("*.joblib")
    content = path.read_bytes()
    path.write_bytes(content[:start] + added + content[start + removed :])
    assert cache.remember("nli", "key", lambda: value) == value
    assert cache.recall("nli", "key") == value


def test_a_folder_that_cannot_be_made_still_gives_results(empty_cache):
    empty_cache.parent.write_text("a file is in the way")
    assert cache.remember("parse", 1, lambda: "value") == "value"
    cache.clear()
    assert cache.size() == 0


@pytest.mark.skipif(os.name != "posix" or os.getuid() == 0, reason="permissions do not bind this user")
def test_a_read_only_cache_is_read_and_left_alone(empty_cache):
    cache.store("parse", 1, "old")
    empty_cache.chmod(0o500)
    assert [cache.remember("parse", key, lambda: "new") for key in (1, 2)] == ["old", "new"]
    assert cache.recall("parse", 2) is None
    empty_cache.chmod(0o700)


@pytest.mark.skipif(os.name != "posix", reason="owners are POSIX's")
def test_another_users_pickles_are_never_loaded(monkeypatch):
    cache.store("parse", 1, "theirs")
    stranger = os.getuid() + 1
    monkeypatch.setattr(os, "getuid", lambda: stranger)
    assert cache.remember("parse", 1, lambda: "mine") == "mine"


def test_a_full_disk_still_gives_results_and_keeps_no_remains(machine, empty_cache):
    code = """
    import resource
    from discourse_tui.models import cache
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
    print(len(cache.remember("big", 1, lambda: bytes(100_000))))
    """
    assert machine.run(code) == "100000"
    assert list(empty_cache.iterdir()) == []


def test_processes_share_the_cache_while_one_clears_it(machine):
    code = """
    from discourse_tui.models import cache
    for step in range(400):
        value = [step % 5] * 5000
        cache.store("shared", step % 5, value)
        assert cache.recall("shared", step % 5) in ({})
        {}
    """
    for allowed, extra in (("value,", ""), ("value, None", "step % 20 or cache.clear()")):
        for process in [machine.start(code.format(allowed, extra)) for _ in range(2)]:
            machine.finish(process)


def test_a_kill_while_writing_keeps_the_old_entry(machine, empty_cache):
    cache.store("big", 1, "old")
    code = """
    import resource, signal
    from discourse_tui.models import cache
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
    cache.store("big", 1, bytes(100_000))
    """
    assert machine.start(code).wait() < 0
    assert cache.recall("big", 1) == "old" and list(empty_cache.glob("*.draft"))
    cache.clear()
    assert not list(empty_cache.glob("*.draft"))


def test_trimming_keeps_what_was_used_last(empty_cache):
    for key in range(4):
        cache.store("parse", key, "value")
    for path in empty_cache.iterdir():
        os.utime(path, (0, 0))
    cache.recall("parse", 1)
    cache.trim(cache.size() // 4)
    assert [cache.recall("parse", key) for key in range(4)] == [None, "value", None, None]


def test_storing_enforces_the_cap(monkeypatch):
    for key in range(10):
        cache.store("parse", key, bytes(10_000))
    monkeypatch.setattr(cache, "SIZE_CAP", 50_000)
    monkeypatch.setattr(cache, "_STORES_BETWEEN_CHECKS", 1)
    monkeypatch.setattr(cache, "_TRIM_INTERVAL_SECONDS", -1)
    cache.store("parse", 10, bytes(10_000))
    for thread in threading.enumerate():
        if thread.name == "trim-cache":
            thread.join()
    assert 0 < cache.size() <= 50_000


def test_clearing_spares_the_users_own_files(empty_cache):
    cache.store("parse", 1, "value")
    own = empty_cache.parent / "thesis.joblib"
    own.write_text("precious")
    cache.clear()
    assert (cache.size(), cache.recall("parse", 1), own.read_text()) == (0, None, "precious")

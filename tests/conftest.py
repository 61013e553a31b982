import os
from pathlib import Path

import pytest
from hypothesis import settings

from discourse_tui.engine import System, load
from training.topics import DATA, labelled

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory):
    os.environ.setdefault("DISCOURSE_TUI_CACHE", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture(scope="session")
def samples():
    return ROOT / "sample_data"


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("the shared data is not beside the checkout")
    return folder


@pytest.fixture(scope="session")
def table_topics():
    """What the shipped model was trained on."""
    return [one.topic for one in labelled(DATA / "table.jsonl")]


@pytest.fixture(scope="session")
def system():
    return System()


@pytest.fixture(scope="session")
def tiny(samples):
    return load(samples / "tiny.xml")[0]

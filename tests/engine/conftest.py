import pytest

from discourse_tui.engine import System, load


@pytest.fixture(scope="session")
def system():
    return System()


@pytest.fixture(scope="session")
def tiny(samples):
    return load(samples / "tiny.xml")[0]

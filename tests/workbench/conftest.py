import shutil

import pytest


@pytest.fixture
def copy(samples, tmp_path):
    """The path of a copy of the tiny sample."""
    return shutil.copyfile(samples / "tiny.xml", tmp_path / "tiny.xml")

import json
import os
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from discourse_tui.tui.cli.commands import program

FERRY = """<TOPIC t_id="ferry">
<DOC doc_id="d1"><HEADLINE>Ferry freed from sandbank</HEADLINE><TEXT>
<S s_id="0">The ferry Marta ran aground off Port Alder on Saturday.</S>
<S s_id="1">Tugs freed the ship on Monday morning.</S>
<S s_id="2">The harbour master praised the crews for their patience.</S>
</TEXT></DOC>
<DOC doc_id="d2"><TEXT>
<S s_id="0">Divers inspected the hull of the ferry Marta on Tuesday.</S>
<S s_id="1">It had run aground in thick fog.</S>
<S s_id="2">Sailings will start again next week.</S>
</TEXT></DOC>
<HYPOTHESES>
<H h_id="1"><H_sentence>The ferry Marta ran aground.</H_sentence>
<text doc_id="d1" s_id="0" evaluation="YES"/><text doc_id="d2" s_id="1" evaluation="YES"/></H>
<H h_id="2"><H_sentence>Tugs freed a ferry.</H_sentence><text doc_id="d1" s_id="1" evaluation="YES"/></H>
</HYPOTHESES></TOPIC>"""
STILL_AGROUND = """<H h_id="3"><H_sentence>The ferry Marta was never freed.</H_sentence>
<text doc_id="d1" s_id="1" evaluation="CONTRADICTION"/></H>"""


class Commands:
    """Runs the command line in this process."""

    def run(self, *words):
        return CliRunner().invoke(program, [str(word) for word in words], catch_exceptions=False)

    def __call__(self, *words):
        result = self.run(*words)
        assert result.exit_code == 0, result.stderr
        return result

    def json(self, *words):
        return json.loads(self(*words, "--json").stdout)

    def rows(self, *words):
        return [json.loads(line) for line in self("search", *words, "--format", "jsonl").stdout.splitlines()]

    def refusal(self, *words):
        result = self.run(*words)
        assert (result.exit_code, result.stdout) == (2, "")
        (line,) = result.stderr.splitlines()
        assert line.startswith("error: ")
        return line


@pytest.fixture
def cli(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Commands()


@pytest.fixture
def start(tmp_path):
    """Starts the command line as a process of its own."""
    started = []

    def start(*words, env=None, python=(), **options):
        command = [sys.executable, *python, "-m", "discourse_tui.tui", *map(str, words)]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(
            subprocess.Popen(command, cwd=tmp_path, env=os.environ | (env or {}), **pipes | options)
        )
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def tiny(samples, tmp_path):
    return shutil.copy(samples / "tiny.xml", tmp_path / "tiny.xml")


@pytest.fixture
def ferry(tmp_path):
    (tmp_path / "ferry.xml").write_text(FERRY)
    return tmp_path / "ferry.xml"


@pytest.fixture
def article(tmp_path):
    (tmp_path / "news.txt").write_text("The ferry Marta ran\naground on Monday. Bread is dearer this year.\n")
    return tmp_path / "news.txt"


@pytest.fixture
def disputed(ferry, tmp_path):
    """Adds a false hypothesis to ferry.xml, and writes another system's decisions to theirs.jsonl."""
    ferry.write_text(FERRY.replace("</HYPOTHESES>", f"{STILL_AGROUND}</HYPOTHESES>"))
    names = ("h_id", "doc_id", "s_id", "entails", "contradiction", "contradicts")
    rows = [
        ("1", "d1", "0", True, 0, False),
        ("3", "d1", "0", True, 0.1, False),
        ("3", "d1", "1", False, 0.4, True),
        ("3", "d1", "2", False, 0.9, True),
        ("3", "d2", "2", False, 0.6, False),
    ]
    lines = (json.dumps({"topic": "ferry", **dict(zip(names, row, strict=True))}) for row in rows)
    (tmp_path / "theirs.jsonl").write_text("\n".join(lines))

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

"""Runs the examples of docs/api.md as one script, in a folder that has a models.py of its own."""

import json
import re
import shutil
import subprocess
import sys

import pytest

# Indented to go on inside the example's block, while the cluster is up.
ASK_THE_WORKERS = """\
        served = client.run(lambda: "discourse_tui.engine.pipeline.system" in __import__("sys").modules)
"""
SAVE_FACTS = """
import json, math, sys
import models

alone = system.score_all(labelled, PRESETS["baseline"])
facts = {
    "modules": sorted(sys.modules),
    "own": models.MINE,
    "served": list(served.values()),
    "scores": [[one.scores.tolist() for one in run] for run in (alone, results, on_dask)],
    "explained": [1 / (1 + math.exp(-why.log_odds)), float(result.scores[row, column])],
}
Path("facts.json").write_text(json.dumps(facts))
"""


@pytest.fixture(scope="module")
def facts(samples, tmp_path_factory):
    root, folder = samples.parent, tmp_path_factory.mktemp("project")
    shutil.copy(samples / "tiny.xml", folder)
    shutil.copytree(root / "tests" / "engine" / "stored" / "topics", folder / "labelled")
    for name in ("models", "engine", "tui"):
        (folder / f"{name}.py").write_text("MINE = True\n")
    examples = re.findall(r"```python\n(.*?)```", (root / "docs" / "api.md").read_text("utf-8"), re.DOTALL)
    script = "\n".join(code + ASK_THE_WORKERS * ("on_dask" in code) for code in examples) + SAVE_FACTS
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=folder, capture_output=True, text=True, timeout=300
    )
    assert run.returncode == 0, run.stderr
    return json.loads((folder / "facts.json").read_text()) | {"printed": run.stdout.splitlines()}


def test_the_examples_print_what_they_promise(facts):
    assert "Engineers found cracks in the old Tolland bridge." in facts["printed"]
    assert "missing.xml: no such file or folder" in facts["printed"]
    assert sum(line.startswith("F1 ") for line in facts["printed"]) == 4
    assert facts["explained"][0] == pytest.approx(facts["explained"][1], abs=1e-5)


def test_the_api_needs_no_interface_and_leaves_a_users_models_alone(facts):
    assert facts["own"]
    assert not {"textual", "discourse_tui.tui"} & set(facts["modules"])


def test_processes_and_a_dask_cluster_give_the_same_scores(facts):
    alone, in_processes, on_dask = facts["scores"]
    assert len(alone) == 2
    assert alone == in_processes == on_dask
    assert any(facts["served"])


def test_the_example_on_experiments_runs(samples, monkeypatch, capsys):
    monkeypatch.chdir(samples.parent)
    page = (samples.parent / "docs" / "experiments.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert "background" in capsys.readouterr().out

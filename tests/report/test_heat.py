import re

import numpy as np
import pytest

from discourse_tui.engine import load
from discourse_tui.engine.core.references import References
from discourse_tui.engine.core.result import Result
from discourse_tui.engine.pipeline.context import Context
from discourse_tui.tui import heat
from discourse_tui.tui.app.state.cells import Cell
from discourse_tui.tui.app.widgets.look import PLAIN
from discourse_tui.tui.cli import listing
from discourse_tui.tui.report import topics


@pytest.mark.parametrize(
    ("score", "bar", "shade"), [(0.02, "▂", 1), (0.1, "▃", 3), (0.3, "▅", 5), (0.7, "▇", 8), (1.0, "█", 9)]
)
def test_the_app_the_listing_and_the_report_share_a_scale(samples, score, bar, shade):
    topic = load(samples / "tiny.xml")[0]
    shape = len(topic.hypotheses), len(topic.places)
    result = Result(topic, None, np.full((1, *shape), score, np.float32), np.ones(shape, bool), 0.5)
    context = Context((References(),) * 3, ((),) * 3, ())
    found = listing.Found(result, result.paired, {})
    listed = "".join(line.plain for line in listing.lines([found], None, marked=True))
    assert set(re.findall(f"[{heat.BARS}]", listed)) == {PLAIN.bar(Cell(score))[0]} == {bar}
    cells = topics.view(result, context, 1).cells
    assert [cell.shade for cell in cells] == [shade] * result.scores.size

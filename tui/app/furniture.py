"""The main screen's views that the first frame does not wait for. The layout knows each by its id."""

from discourse_tui.tui.app.help import Help, Legend
from discourse_tui.tui.app.look.view import View
from discourse_tui.tui.app.overview.heatmap import Heatmap
from discourse_tui.tui.app.overview.hypotheses import HypothesisList
from discourse_tui.tui.app.panel.oracle import OraclePane
from discourse_tui.tui.app.panel.pane import ControlHelp, Panel, Switches
from discourse_tui.tui.app.why.pane import WhyPane


def main_views() -> list[View]:
    return [
        HypothesisList(id="hypotheses"),
        Heatmap(id="map"),
        WhyPane(id="why"),
        Panel(id="panel"),
        Switches(id="switches"),
        Legend(id="legend"),
    ]


def views_behind_keys() -> list[View]:
    """With the footer, which names the keys."""
    from discourse_tui.tui.app.overview.footer import Footer
    from discourse_tui.tui.app.overview.topics import TopicList
    from discourse_tui.tui.app.references.pane import ReferencePane
    from discourse_tui.tui.app.why.account import Account

    return [
        TopicList(id="topics"),
        Account(id="account"),
        ReferencePane(id="references"),
        OraclePane(id="oracle"),
        ControlHelp(id="control"),
        Help(id="help"),
        Footer(id="footer"),
    ]

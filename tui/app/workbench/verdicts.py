"""Each hypothesis with its verdict, and the evidence for the chosen one."""

from collections.abc import Iterator
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from discourse_tui.tui.app.state import navigation
from discourse_tui.tui.app.state.state import State, within
from discourse_tui.tui.app.widgets.keys import both_ways
from discourse_tui.tui.app.widgets.text import Part, decimal, fit, labelled, line, name_of, where, wrap
from discourse_tui.tui.app.widgets.views import Drawn, Table
from discourse_tui.tui.app.workbench.page import Page, Rows
from discourse_tui.tui.app.worker import jobs

_INDENT, _BEFORE_THE_CLAIM, _TEXT_BELOW_FROM = 15, 32, 32


class VerdictsPage(Page):
    NAME = "verdicts"
    BINDINGS: ClassVar = [
        *both_ways("up,k|down,j", "move", "Previous or next hypothesis", "claim"),
        Binding("space", "app.perform('marked up')", "evidence"),
        Binding("enter", "app.pop_screen", "read it"),
    ]

    @classmethod
    def rows(cls, state: State) -> Rows:
        topic = state.topic
        return Rows(
            cls.NAME,
            [
                {
                    "topic": topic.t_id,
                    "h_id": hypothesis.h_id,
                    "hypothesis": one.stated,
                    "verdict": one.verdict,
                }
                | {
                    "score": one.score,
                    "evidence": " | ".join(
                        topic.places[c].sentence.text for c in (*one.evidence, *one.against)
                    ),
                }
                for hypothesis, one in zip(topic.hypotheses, state.verifications, strict=False)
            ],
        )

    def compose(self) -> ComposeResult:
        yield Table(classes="upper")
        yield Drawn(self._grounds, "lower")

    def shows_pair(self) -> bool:
        return self.app.size.height >= _TEXT_BELOW_FROM

    def jobs(self) -> Iterator[jobs.Job]:
        if not self.state.outside:
            yield jobs.verify(self.state.topic, self.state.settings)

    def action_move(self, step: int) -> None:
        navigation.to_evidence(self.state, within(self.state.row + step, len(self.state.topic.hypotheses)))

    def on_table_clicked(self, event: Table.Clicked) -> None:
        navigation.to_evidence(self.state, event.row)

    def sync(self) -> None:
        state, look, found = self.state, self.look, self.state.verifications
        if self.landing and found:
            self.landing = False
            navigation.to_evidence(state, state.row)
        room, table = max(self.size.width - _BEFORE_THE_CLAIM, 8), self.query_one(Table)
        rows = (
            [
                line(look.verdict(found[row].verdict) if found else ("…", look.dim)),
                line((decimal(found[row].score) if found else "", look.text)),
                fit(line((f"{name_of(one)} ", look.dim), (one.stated or one.text, look.text)), room + 4),
            ]
            for row, one in enumerate(state.topic.hypotheses)
        )
        columns = {"verdict": 14, "support": 7, "claim": room + 4}
        table.fill(
            [(line((name, look.dim)), width) for name, width in columns.items()],
            rows,
            (state.topic.hypotheses, found),
        )
        table.point(state.row if state.hypothesis else None)
        supported = f": {sum(one.verdict == 'supported' for one in found)} of {len(found)} supported" * bool(
            found
        )
        self.caption(line((f"Verdicts{supported}", look.strong)))

    def _grounds(self, width: int) -> list[Text]:
        state, look = self.state, self.look
        if not (one := state.verification):
            failure = state.answers.failure(jobs.verify(state.topic, state.settings))
            said = (
                failure.message
                if failure
                else "Checking each claim…"
                if state.hypothesis
                else "Press h to type a claim."
            )
            return wrap(
                [("Press O: verdicts come from this system." if state.outside else said, look.dim)], width
            )

        def cited(column: int) -> list[Part]:
            place = state.topic.places[column]
            page = f" p. {place.sentence.page}" * bool(place.sentence.page)
            name = f"{place.key[0]} {where(state.topic.documents[place.document], place.line)}{page} "
            return [
                (name, look.accent if column == state.column else look.dim),
                (place.sentence.text, look.text),
            ]

        support = (
            "in part" if one.unsupported else "together" if one.together else "supported by",
            look.good,
        )
        said_by: list[tuple[Part, list[Part]]] = [
            *[(("claim", look.dim), [(one.stated, look.strong)])]
            * (len(one.stated) > width - _BEFORE_THE_CLAIM),
            *[(("checked as", look.dim), [(one.resolved, look.added)])] * (one.resolved != one.stated),
            *((("no support for", look.warn), [(f"“{phrase}”", look.warn)]) for phrase in one.unsupported),
            *((("contradicted", look.contra), cited(column)) for column in one.against),
            *((support, cited(column)) for column in one.evidence),
        ]
        lines = [
            text
            for label, parts in said_by
            for text in labelled(label, wrap(parts, width - _INDENT), _INDENT)
        ]
        return lines + wrap([("No sentence supports or contradicts it.", look.dim)], width) * (
            not (one.evidence or one.against)
        )

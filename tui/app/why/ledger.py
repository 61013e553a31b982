"""The contributions that sum to a decision, as a table with bars."""

from __future__ import annotations

from math import exp
from typing import TYPE_CHECKING

from textual.strip import Strip

from discourse_tui.tui.app.look.ink import Ink
from discourse_tui.tui.app.look.text import decimal, line, signed, spread, wrap

if TYPE_CHECKING:
    from discourse_tui.engine.core.explanation import Contribution, Explanation

_HALF_BAR = 5
_NEGLIGIBLE = 0.05
_BASE, _META, _OTHERS = "Base classifiers", "Meta-features", "Features"


def ledger(
    explanation: Explanation, threshold: float, width: int, ink: Ink, what: str = "score"
) -> list[Strip]:
    heading = line((f"What adds up to the {what}", ink.key))
    if not explanation.contributions:
        return [heading, *wrap([("There is no classifier here.", ink.dim)], width)]
    largest = max(abs(one.amount) for one in explanation.contributions) or 1

    def row(name: str, value: str, amount: float, *, bar: bool = True, total: bool = False) -> Strip:
        length = round(2 * _HALF_BAR * abs(amount) / largest) if bar else 0
        whole, half = "━" * (length // 2), length % 2
        left, right = ("╺" * half + whole, "") if amount < 0 else ("", whole + "╸" * half)
        drawn = (f" {left:>{_HALF_BAR}}{right:<{_HALF_BAR}}", ink.good if amount > 0 else ink.bad)
        style = ink.strong if total else ink.text
        return spread(
            line((name, style)), line((value, ink.dim), (f"{signed(amount, 2):>10}", style), drawn), width
        )

    score = 1 / (1 + exp(min(-explanation.log_odds, 700)))
    lines = [
        spread(heading, line(("value  log-odds".ljust(16 + 2 * _HALF_BAR), ink.dim)), width),
        row(
            f"Sum: a score of {decimal(score)}; the threshold is {decimal(threshold)}",
            "",
            explanation.log_odds,
            bar=False,
            total=True,
        ),
        row("The average training pair", "", explanation.bias, bar=False),
    ]
    for group in (_BASE, _META, _OTHERS):
        members = [one for one in explanation.contributions if _group(one) == group]
        small = [one for one in members if abs(one.amount) < _NEGLIGIBLE and group == _OTHERS]
        lines += [line((group, ink.dim))] if members else []
        for one in sorted(members, key=lambda one: -abs(one.amount)):
            if one not in small:
                lines.append(row(f"  {one.feature}", f"{one.value:.2f}".replace("-", "−"), one.amount))
        if small:
            lines.append(row(f"  {len(small)} with next to no weight", "", sum(one.amount for one in small)))
    return lines


def _group(contribution: Contribution) -> str:
    from discourse_tui.engine.core.explanation import BASE_CLASSIFIERS

    if contribution.feature in BASE_CLASSIFIERS:
        return _BASE
    return _META if contribution.component in ("meta", "title", "locality") else _OTHERS

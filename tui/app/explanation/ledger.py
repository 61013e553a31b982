"""The contributions that sum to a decision, as a table with bars."""

from __future__ import annotations

from collections.abc import Sequence
from math import exp
from typing import TYPE_CHECKING

from rich.text import Text

from discourse_tui.tui.app.widgets.look import Look
from discourse_tui.tui.app.widgets.text import decimal, line, signed, spread, wrap

if TYPE_CHECKING:
    from discourse_tui.engine.core.explanation import Contribution

_HALF_BAR = 5
_NEGLIGIBLE = 0.05
_PLAINER = {
    "SVM": "a first classifier's score (SVM)",
    "naive Bayes": "a first classifier's score (naive Bayes)",
    "logistic regression": "a first classifier's score (regression)",
    "against the best sentence": "how nearly it matches as well as any other",
    "against the best document": "how nearly its document fits as well as any",
    "rank in the topic": "how few sentences match better",
    "among the candidates": "whether it matched well enough to be read",
    "smoothed entailment": "how well the sentences around it score",
    "second-closest entailing sentence": "how near other found sentences are",
    "neighbours, by the oracle": "what the oracle says of its neighbours",
    "first reading: entails": "how much the quick model sees it follow",
    "first reading: contradicts": "how much the quick model sees a clash",
    "second reading: entails": "how much the stronger model sees it follow",
    "second reading: contradicts": "how much the stronger model sees a clash",
    "dependency edges matched": "words that are related in the same way",
    "the predicate matched": "the main verb matched",
    "similar predicate": "a similar main verb",
    "negation clash": "only one of the two is negated",
    "edges added by chains": "word relations added by chains",
    "words said once resolved": "words that it has once it is resolved",
}


def ledger(
    parts: Sequence[Contribution], bias: float, threshold: float, width: int, look: Look
) -> list[Text]:
    largest = max(abs(one.amount) for one in parts) or 1

    def row(name: str, amount: float, value: str = "", *, bar: bool = False) -> Text:
        length = round(2 * _HALF_BAR * abs(amount) / largest) if bar else 0
        whole, half = "━" * (length // 2), length % 2
        left, right = ("╺" * half + whole, "") if amount < 0 else ("", whole + "╸" * half)
        drawn = (f" {left:>{_HALF_BAR}}{right:<{_HALF_BAR}}", look.good if amount > 0 else look.bad)
        return spread(
            line((name, look.text)),
            line((value, look.dim), (f"{signed(amount, 2):>8}", look.text), drawn),
            width,
        )

    total = bias + sum(one.amount for one in parts)
    small = [one.amount for one in parts if abs(one.amount) < _NEGLIGIBLE]
    score = decimal(1 / (1 + exp(min(-total, 700))))
    return [
        *wrap([("Each line pushes the score up or down, in log-odds.", look.dim)], width),
        spread(line(""), line(("value    push".ljust(14 + 2 * _HALF_BAR), look.dim)), width),
        *(
            row(
                _PLAINER.get(one.feature, one.feature),
                one.amount,
                f"{one.value:.2f}".replace("-", "−"),
                bar=True,
            )
            for one in sorted(parts, key=lambda one: -abs(one.amount))
            if abs(one.amount) >= _NEGLIGIBLE
        ),
        *[row(f"{len(small)} more, with next to no weight", sum(small))] * bool(small),
        row("where an average training pair starts", bias),
        line(
            row(f"Sum: a score of {score}; the threshold is {decimal(threshold)}", total), style=look.strong
        ),
    ]

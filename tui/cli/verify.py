"""`verify`: a verdict on each hypothesis, with its evidence."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from rich.text import Text

from discourse_tui.engine import Topic, formats
from discourse_tui.engine.core.verification import Verification
from discourse_tui.engine.evaluation import caveats
from discourse_tui.engine.evaluation.citations import citations
from discourse_tui.engine.evaluation.verdicts import tally
from discourse_tui.engine.formats.text import counted, hypothesis_name
from discourse_tui.tui.cli import listing, scoring, terminal
from discourse_tui.tui.cli.request import Request

NOT_ALL_SUPPORTED = 3

_BY_SUFFIX = {".csv": "csv", ".jsonl": "jsonl"}
_SUPPORTS = "✓", "green"
_MARKS = {
    "supported": _SUPPORTS,
    "contradicted": listing.CONTRADICTS,
    "disputed": ("±", "red"),
    "unsupported": ("?", "yellow"),
}
_RELATIONS = {"supports": _SUPPORTS, "supports part": ("+", "green"), "contradicts": listing.CONTRADICTS}

Verified = Sequence[tuple[Topic, Sequence[Verification]]]


def run(request: Request, *, strict: bool, form: str | None, output: Path | None) -> None:
    topics = list(map(request.narrowed, scoring.with_hypotheses(request, "--text FILE or --hypothesis TEXT")))
    if output:
        formats.check_writable(output, inputs=request.files_read)
    system = scoring.system_of(request)
    scoring.warn_of_idle_flags(request, system)
    results = scoring.score(system, topics, request)
    verified = list(zip(topics, scoring.verify(system, topics, request), strict=True))
    form = form or _BY_SUFFIX.get(output.suffix.lower() if output else "", "table")
    if form == "table":
        terminal.put_lines(partial(_lines, verified), output, request.files_read)
    else:
        writer = formats.csv if form == "csv" else formats.jsonl
        terminal.put(writer(_rows(verified, flat=form == "csv")), output, request.files_read)
    for note in (*caveats.of_results(results, system), *request.notes_flag):
        terminal.tell("note", note)
    if strict and any(one.verdict != "supported" for _, found in verified for one in found):
        sys.exit(NOT_ALL_SUPPORTED)


def _rows(verified: Verified, *, flat: bool) -> Iterator[dict[str, object]]:
    """With `flat`, each list is one text."""
    for topic, found in verified:
        for hypothesis, one in zip(topic.hypotheses, found, strict=True):
            cited = citations(topic, one)
            quoted = (f"{each.relation} ({each.place}): {each.sentence}" for each in cited)
            yield {
                "topic": topic.t_id,
                "h_id": hypothesis.h_id,
                "hypothesis": one.stated,
                "verdict": one.verdict,
                "score": round(one.score, 6),
                "evidence": " | ".join(quoted) if flat else [each._asdict() for each in cited],
                "resolved": one.resolved,
                "unsupported": " | ".join(one.unsupported) if flat else one.unsupported,
                "gold": hypothesis.verdict,
            }


def _lines(verified: Verified, width: int | None) -> Iterator[Text]:
    for number, (topic, found) in enumerate(verified):
        yield from listing.heading(topic, number, len(verified))
        for hypothesis, one in zip(topic.hypotheses, found, strict=True):
            glyph, colour = _MARKS[one.verdict]
            start = Text.assemble(
                (f"{glyph} {one.verdict:12} {one.score:.2f}  ", colour),
                (f"{hypothesis_name(hypothesis.h_id)} ", "bold cyan"),
            )
            yield listing.hanging(start, one.stated, width, "bold")
            yield from _grounds(topic, one, width)
            yield Text()
    verdicts = [one.verdict for _, found in verified for one in found]
    yield Text("Each number is how likely it is that the sources support the claim.", "dim")
    yield Text(f"{counted(len(verdicts), 'claim')}: {tally(verdicts)}.", "bold")


def _grounds(topic: Topic, one: Verification, width: int | None) -> Iterator[Text]:
    if one.resolved != one.stated:
        yield listing.hanging(Text("    read as: ", "dim"), one.resolved, width, "italic")
    for cited in citations(topic, one):
        glyph, colour = _RELATIONS[cited.relation]
        start = Text.assemble((f"    {glyph} ", colour), (f"{cited.place}  ", "dim"))
        yield listing.hanging(start, cited.sentence, width)
    if one.unsupported:
        phrases = ", ".join(f"“{phrase}”" for phrase in one.unsupported)
        yield listing.hanging(Text("    no support for: ", "yellow"), phrases, width)

"""One line on its way to being resolved: the edits so far, and what the hypothesis still lacks."""

from collections.abc import Sequence

from discourse_tui.engine.core.reading import Edit, Span
from discourse_tui.engine.core.references import Mention
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.discourse.analysis import Analysis
from discourse_tui.engine.entailment.edits import permission
from discourse_tui.engine.entailment.edits.operations import Change
from discourse_tui.engine.entailment.hypothesis_coverage import HypothesisCoverage
from discourse_tui.engine.language.phrase import Phrase

_MENTIONS_TRIED = 12


class Draft:
    def __init__(
        self, analysis: Analysis, line: int, coverage: HypothesisCoverage, settings: Settings
    ) -> None:
        self.analysis, self.line, self.coverage = analysis, line, coverage
        self.parse = analysis.parses[line]
        self.references = analysis.sure_references(settings)
        self.missing = coverage.missing(self.parse)
        """What the sentence does not say, even with the edits."""
        self.edits: list[Edit] = []
        self.identified: set[int] = set()
        """The mentions whose chain an edit has drawn on."""

    def chain(self, number: int) -> list[Mention]:
        """What an edit may draw on in its chain: the first, then the nearest, and the headline's last."""
        members = self.references.chain_of.get(number, (number,))
        mentions = [self.references.mentions[member] for member in members]
        headed = [mention for mention in mentions if mention.line < self.analysis.first_sentence]
        body = [mention for mention in mentions[len(headed) :] if mention.form != "pronoun"]
        nearest = sorted(body[1:], key=lambda mention: abs(mention.line - self.line))
        tried = (*body[:1], *nearest[:_MENTIONS_TRIED], *headed)
        return [mention for mention in tried if permission.may_draw_on(mention, self.phrase(mention))]

    def phrase(self, mention: Mention) -> Phrase:
        return self.analysis.phrase(mention.line, mention.head)

    def gain(self, parts: Sequence[Phrase], *, whole: bool = False) -> set[int]:
        """The missing words in these: of the first only its nucleus counts, unless `whole`."""
        said = [
            self.coverage.said(part.parse, part.tokens if whole or index else part.nucleus)
            for index, part in enumerate(parts)
        ]
        return self.missing & set().union(*said)

    def make(self, changes: Sequence[Change], component: str, source: Mention | Span, gain: set[int]) -> None:
        """Make all the changes, or none if one is at odds with an earlier edit."""
        changes = [c for c in changes if c.text != self.parse.text[c.start : c.end]]
        if changes and permission.fit_together(changes, self.edits):
            self.missing -= gain
            span = Span(source.line, source.start, source.end)
            self.edits += [Edit(*change, component, span) for change in changes]

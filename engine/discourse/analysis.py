"""What is known of a text before any pair is scored. Cached by the text alone, a document at a time."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.core.references import COREFERRING, Link, References
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.stamps import stamp
from discourse_tui.engine.core.terms import GlobalTerm
from discourse_tui.engine.core.topic import Document
from discourse_tui.engine.discourse.annotation import annotated, supplied
from discourse_tui.engine.discourse.chains import chains_of
from discourse_tui.engine.discourse.resolver.document import resolve
from discourse_tui.engine.discourse.resolver.resolution import Resolution
from discourse_tui.engine.discourse.terms import global_terms
from discourse_tui.engine.formats import plain_quotes
from discourse_tui.engine.language.phrase import Phrase
from discourse_tui.engine.language.words import content
from discourse_tui.models import cache, encoder, parser
from discourse_tui.models.progress import Progress, silent
from discourse_tui.models.syntax import Parse


@dataclass(frozen=True)
class Vectors:
    sentences: NDArray[np.float32]
    words: NDArray[np.float16]
    """One row per content word, in reading order."""


@dataclass(frozen=True)
class Analysis:
    """One document, parsed and resolved."""

    document: Document
    parses: tuple[Parse, ...]
    """One per line."""
    resolution: Resolution
    terms: tuple[GlobalTerm, ...]
    _chosen: dict[tuple[bool, ...], References] = field(default_factory=dict, compare=False, repr=False)
    _sure: dict[tuple[bool, ...], References] = field(default_factory=dict, compare=False, repr=False)

    @property
    def first_sentence(self) -> int:
        """The line at which the body starts."""
        return int(self.document.headline is not None)

    @property
    def lead_lines(self) -> int:
        """How many lines the headline and the first sentence take."""
        return min(self.first_sentence + 1, len(self.parses))

    def references(self, settings: Settings) -> References:
        """The mentions, links and chains of the components that are on.

        They are the file's own under `gold-refs`, or else those that were supplied, or else the resolver's.
        """
        gold, coref, augmented, bridging = key = _switches(settings)
        if not gold and self.document.supplied is None:
            return self.resolution.under(coref=coref, augmented=augmented, bridging=bridging)
        if key not in self._chosen:
            if gold:
                found, identity = self._annotated, coref or augmented
                links = (x for x in found.links if (identity if x.relation in COREFERRING else bridging))
            else:
                found = self._supplied
                links = (link for link in found.links if link.kind in settings)
            self._chosen[key] = _linked(found, links)
        return self._chosen[key]

    def sure_references(self, settings: Settings) -> References:
        """Without the doubtful links, at each of which a chain falls in two."""
        if (key := _switches(settings)) not in self._sure:
            found = self.references(settings)
            self._sure[key] = _linked(found, (link for link in found.links if not link.doubtful))
        return self._sure[key]

    def phrase(self, line: int, head: int) -> Phrase:
        parse = self.parses[line]
        return Phrase(parse, parse.tokens[head], headline=line < self.first_sentence)

    def global_terms(self, settings: Settings) -> tuple[GlobalTerm, ...]:
        return self.terms[: settings.n] if "global" in settings else ()

    @cached_property
    def _annotated(self) -> References:
        return annotated(self.parses, self.document)

    @cached_property
    def _supplied(self) -> References:
        return supplied(self.parses, self.document)


def _switches(settings: Settings) -> tuple[bool, ...]:
    return tuple(name in settings for name in ("gold-refs", "coref", "augmented-coref", "bridging"))


def _linked(references: References, links: Iterable[Link]) -> References:
    kept = tuple(links)
    return References(references.mentions, kept, (), chains_of(kept))


def text_of(document: Document) -> tuple[bool, tuple[str, ...]]:
    """All that the resolver's analysis may depend on: no ids and no annotation."""
    return document.headline is not None, tuple(plain_quotes(line.text) for line in document.lines)


def is_cached(document: Document) -> bool:
    return cache.holds("analysis", (stamp("discourse"), *text_of(document)))


def analyse(document: Document, progress: Progress = silent) -> Analysis:
    headline, lines = text_of(document)

    def compute() -> tuple[tuple[Parse, ...], Resolution, tuple[GlobalTerm, ...]]:
        parses = tuple(parser.parse(lines, progress))
        return parses, resolve(parses, headline=headline), global_terms(parses, headline=headline)

    return Analysis(document, *cache.remember("analysis", (stamp("discourse"), headline, lines), compute))


def vectors(parses: tuple[Parse, ...], progress: Progress = silent) -> Vectors:
    def compute() -> Vectors:
        encodings = encoder.encode(parses, progress)
        words = [e.tokens[[t.i for t in content(p.tokens)]] for p, e in zip(parses, encodings, strict=True)]
        return Vectors(np.stack([encoding.sentence for encoding in encodings]), np.concatenate(words))

    return cache.remember("vectors", (stamp("discourse"), tuple(p.text for p in parses)), compute)

"""Makes hypotheses of a summary's sentences."""

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Document, Hypothesis, Topic
from discourse_tui.engine.pipeline.resolved import augmentation
from discourse_tui.models.progress import Progress, silent

# A bridge would add to a claim something that its writer did not say.
_IDENTITY = Settings(components=frozenset({"coref", "augmented-coref"}))


def claims(document: Document, progress: Progress = silent) -> list[Hypothesis]:
    """One for each sentence, in order, with its references spelt out. `stated` keeps the sentence.

    Args:
        document: The summary, as `formats.read_claims` gives it.
        progress: As for `System`.
    """
    (resolved,) = augmentation(Topic("summary", (document,)), _IDENTITY, progress).documents
    return [
        Hypothesis(str(number), after.text, stated=before.text)
        for number, (before, after) in enumerate(zip(document.sentences, resolved.sentences, strict=True), 1)
    ]

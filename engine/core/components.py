"""Every component, declared once. The panel, the flags, the help and the ablation all read this."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Component:
    name: str
    key: str | None
    summary: str
    source: str = ""
    needs: tuple[str, ...] = ()
    discourse: bool = True
    """Whether it lets the rest of the document reach a sentence's score."""
    default: bool = True
    needs_classifier: bool = False
    """If so, it does not apply to an NLI model that decides alone."""


# fmt: off
_DECLARED = (
    Component("wordnet", "w", "Synonyms, hypernyms and derivations, in the entailing direction.",
              "Mirkin 4", discourse=False, needs_classifier=True),
    Component("coref", "c", "Pronouns, names, appositions and descriptions: a mention stands for its chain.",
              "Mirkin 4"),
    Component("augmented-coref", "a", "Links phrases with the same head, unless their modifiers clash.",
              "Mirkin 5.1"),
    Component("global", "g", "The document's top n terms hold in every sentence of it.", "Mirkin 5.2"),
    Component("previous", "p", "The same features over this sentence and the one before.", "Mirkin 5.2",
              needs_classifier=True),
    Component("bridging", "b", "Links other than identity: place, time, part, participant, event.", "Abad 3"),
    Component("rewrite", "r", "Substitution, merge and insertion resolve the sentence before it is scored.",
              "Abad 4"),
    Component("omission", "M", "Drops from the hypothesis the who, which and where that the document gives."),
    Component("background", "B", "Shows the NLI model the text that leads up to the sentence."),
    Component("meta", None, "A second classifier over the scores of an SVM, naive Bayes and a regression.",
              "Mirkin 5.3", discourse=False, needs_classifier=True),
    Component("title", None, "Whether the title and the first sentence entail.", "Mirkin 5.3.1", ("meta",),
              needs_classifier=True),
    Component("locality", "l", "Whether nearby sentences entail.", "Mirkin 5.3.1", ("meta",),
              needs_classifier=True),
    Component("topic-wide", None, "Sets a sentence against those of the topic's other documents.",
              discourse=False, default=False, needs_classifier=True),
    Component("retrieval", None, "Only BM25's top k sentences may entail.", "Mirkin 6", discourse=False,
              default=False),
    Component("embeddings", None, "Soft word and sentence matches from a small encoder.", discourse=False,
              needs_classifier=True),
    Component("nli", None, "A neural entailment model reads the best candidates.", discourse=False),
    Component("confirm", "F", "A stronger model reads again each pair that may entail or contradict.",
              needs=("nli",), discourse=False, needs_classifier=True),
    Component("gold-refs", None, "The file's own REF in place of the resolver: an upper bound.", "Abad 3.3",
              discourse=False, default=False),
)
# fmt: on

COMPONENTS = {component.name: component for component in _DECLARED}
DISCOURSE = frozenset(name for name, component in COMPONENTS.items() if component.discourse)

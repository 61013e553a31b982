import pytest

from discourse_tui.engine.discourse.resolver.document import resolve
from discourse_tui.models.parser import parse


@pytest.fixture(scope="session")
def read():
    """Resolves sentences separated by "|"; the first is a headline if it has no full stop."""

    def read(text, *, coref=True, augmented=True, bridging=True):
        lines = text.split("|")
        resolution = resolve(parse(lines), headline=not lines[0].endswith((".", '"')))
        return resolution.under(coref=coref, augmented=augmented, bridging=bridging)

    return read


@pytest.fixture(scope="session")
def chains(read):
    def chains(text, **components):
        references = read(text, **components)
        return [[references.mentions[member].core for member in chain] for chain in references.chains]

    return chains

"""What other people's models must be, to take the place of the built-in ones."""

from discourse_tui.engine.core.references import Resolver
from discourse_tui.models.nli.function import NliFunction
from discourse_tui.models.nli.model import NliModel
from discourse_tui.models.nli.naming import NliSource

__all__ = ["NliFunction", "NliModel", "NliSource", "Resolver"]

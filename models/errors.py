"""The errors that users are shown in place of a traceback."""


class DiscourseError(Exception):
    """A failure whose message says what was found, where, and what to do."""


class Unavailable(DiscourseError):
    """A pretrained resource is neither on disk nor within reach."""

    def __init__(self, resource: str, reason: str) -> None:
        super().__init__(resource, reason)
        self.resource = resource
        """`parser`, `embeddings` or `nli`; the last two are also the components that need it."""
        self.reason = reason

    def __str__(self) -> str:
        return f"the {self.resource} model is not available: {self.reason}"


class BadModel(DiscourseError):
    """A model that the user named cannot be used as it is."""

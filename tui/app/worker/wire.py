"""What passes between the app and its worker. A topic crosses once, and by number after that."""

import io
import pickle
from typing import Any, NamedTuple

from discourse_tui.engine.core.topic import Topic


class Step(NamedTuple):
    """How far a job has come."""

    stage: str
    done: int
    total: int


class Failure(NamedTuple):
    message: str
    resource: str | None = None
    """The model that could not be had, where that is the cause."""


class Done(NamedTuple):
    value: Any
    """The job's answer, or a `Failure`."""


class Dropped(NamedTuple):
    """The job gave way to another."""


class Died(NamedTuple):
    """The process ended unasked."""


Event = Step | Done | Dropped | Died


class Wire:
    """One end. A result comes back holding the very topic that was sent."""

    def __init__(self) -> None:
        self.topics: dict[int, Topic] = {}
        self._numbers: dict[int, int] = {}

    def learn(self, topics: dict[int, Topic]) -> None:
        self.topics |= topics
        self._numbers |= {id(topic): number for number, topic in topics.items()}

    def pack(self, value: object) -> tuple[dict[int, Topic], bytes]:
        """With the topics that the other end has yet to learn."""
        new: dict[int, Topic] = {}
        wire = self

        class Packer(pickle.Pickler):
            def persistent_id(self, part: object) -> int | None:
                if type(part) is not Topic:
                    return None
                if id(part) not in wire._numbers:
                    new[len(wire.topics)] = part
                    wire.learn(new)
                return wire._numbers[id(part)]

        file = io.BytesIO()
        Packer(file, pickle.HIGHEST_PROTOCOL).dump(value)
        return new, file.getvalue()

    def unpack(self, new: dict[int, Topic], packed: bytes) -> Any:
        self.learn(new)
        topics = self.topics

        class Unpacker(pickle.Unpickler):
            def persistent_load(self, number: int) -> Topic:
                return topics[number]

        return Unpacker(_Frames(packed)).load()


class _Frames(io.BytesIO):
    """Read through Python, so that the thread that unpacks a large answer lets the screen's thread run."""

    def read(self, size: int | None = -1) -> bytes:
        return super().read(size)

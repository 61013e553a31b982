"""The document-level meta-features (Mirkin et al., 5.3.1), for many documents laid end to end."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from discourse_tui.models.classifiers import Floats

DECAY, REACH = 0.9, 3
FARTHEST = 20
"""The distance given where a document has no second entailing sentence that near."""

Groups = NDArray[np.int64]
"""For each row, the number of its document, in rising order."""


def second_closest(entails: NDArray[np.bool_], documents: Groups) -> NDArray[np.int64]:
    """The distance to the second-closest entailing sentence of the document, the sentence itself included."""
    # Documents are set so far apart that none can reach another.
    places = np.arange(len(entails)) + FARTHEST * documents
    beyond = places[-1] + FARTHEST
    marked = np.concatenate([[-FARTHEST] * 2, places[entails], [beyond] * 2])
    around = np.searchsorted(marked, places)[:, None] + np.arange(-2, 2)
    distances = np.sort(np.abs(marked[around] - places[:, None]), axis=1)
    return np.asarray(np.minimum(distances[:, 1], FARTHEST))


def smoothed(scores: Floats | NDArray[np.bool_], documents: Groups, *, itself: bool = True) -> Floats:
    """The decaying mean of the scores around each sentence, over the neighbours that its document has."""
    places = np.arange(len(scores)) + REACH * (documents + 1)
    kernel = DECAY ** np.abs(np.arange(-REACH, REACH + 1.0))
    kernel[REACH] = itself

    def around(values: ArrayLike) -> Floats:
        spaced = np.zeros(places[-1] + REACH + 1)
        spaced[places] = values
        return np.asarray(np.convolve(spaced, kernel, mode="same")[places])

    return np.asarray(around(scores) / np.maximum(around(1.0), 1e-9))

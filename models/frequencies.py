"""How common words are in English, from wordfreq."""

from functools import lru_cache

# On the Zipf scale, the logarithm of uses per billion words.
_ZIPF_OF_THE = 7.73


@lru_cache(maxsize=100_000)
def _zipf(word: str) -> float:
    from wordfreq import zipf_frequency

    return zipf_frequency(word, "en")


def idf(word: str) -> float:
    """From 0 for "the" to 1 for a word never seen, whatever its case."""
    return max(0.0, 1 - _zipf(word) / _ZIPF_OF_THE)

"""Comparing the words that people type, whatever their case, accents and punctuation."""

import re
import unicodedata
from functools import lru_cache

_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(r"[^\W_]+")


def words_in(text: str) -> list[str]:
    """The words of a text in lower case and without accents: "isMine_Sí" gives is, mine and si."""
    return phrase_of(text).split()


@lru_cache(maxsize=4096)
def phrase_of(text: str) -> str:
    """Those words, joined by single spaces."""
    decomposed = unicodedata.normalize("NFKD", _CAMEL_HUMP.sub(" ", text).casefold())
    letters = "".join(letter for letter in decomposed if not unicodedata.combining(letter))
    return " ".join(_WORD.findall(letters))

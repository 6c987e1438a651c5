"""Recognising what a contact was identified as, from words in English, Spanish and Ukrainian.

MILCO (mine-like contact) means that it is not yet identified, and NOMBO (non-mine mine-like bottom object) that it was
found not to be a mine.
"""

import re
from functools import lru_cache

from ..words import phrase_of


def _phrases(*texts: str) -> frozenset[str]:
    return frozenset(map(phrase_of, texts))


_UNIDENTIFIED = _phrases(
    "unidentified", "not identified", "milco", "mine-like", "minelike", "sin identificar", "no identificado",
    "не ідентифіковано", "неідентифіковано",
)  # fmt: skip
_NOMBO = _phrases("nombo", "non-mine", "not a mine", "no es mina", "не міна")

# These patterns apply to text as `phrase_of` gives it: lower case, without accents or punctuation.
# Databases join words, as in GROUNDMINE and MINETYPE. Not just any letters will do: "examine" and "mineral" are none.
_BEFORE_MINE = (
    "is|sea|see|land|grund|ankertau|ground|bottom|moored|drift(?:ing)?|floating|contact|influence|limpet|naval"
)
_AFTER_MINE = "type|kind|model|flag|moored|ground|bottom"
_MINE = re.compile(rf"\b(?:(?:{_BEFORE_MINE})?min(?:e|es|en)(?:{_AFTER_MINE})?|(?:es|tipo)?minas?|м[іи]н[аиуы])\d*\b")
_DENIED = re.compile(r"\b(?:no|not|non|sin|не|ні|keine?)(?: \w{1,2}| es una)? $")
_ANOTHER_THING = re.compile(
    r" (?:like|hunt\w*|field|(?:danger |threat )?area|counter\w*|warfare|sweep\w*|clearance|action cent\w+|free)\b"
)
_HEDGE = re.compile(r"\b(?:possibl|posibl|probabl|suspect|maybe|near|cerca|можлив|[иі]мовірн|біля)")

#: An identification has a few words at most, as in "moored contact mine". More make a note.
MAX_LABEL_WORDS = 3


@lru_cache(maxsize=4096)
def mentions_mine(text: str) -> bool:
    """Whether a text speaks of a mine. "Not a mine", "mine-like" and "mine hunting" do not."""
    phrase = phrase_of(text)
    return any(
        not _DENIED.search(phrase[: word.start()]) and not _ANOTHER_THING.match(phrase[word.end() :])
        for word in _MINE.finditer(phrase)
    )


def is_hedged(text: str) -> bool:
    """Whether a text only guesses, as "possible mine" does."""
    return "?" in text or bool(_HEDGE.search(phrase_of(text)))


@lru_cache(maxsize=4096)
def identification_in(text: str) -> str | None:
    """Return the identification that a table cell gives: "mine", "nombo" or "unidentified". None if it gives none.

    >>> [identification_in(text) for text in ("Moored mine", "not a mine", "MILCO", "rock")]
    ['mine', 'nombo', 'unidentified', None]
    """
    phrase = phrase_of(text)
    if not text.strip() or phrase in _UNIDENTIFIED:
        return "unidentified"
    if phrase in _NOMBO and not is_hedged(text):
        return "nombo"
    return "mine" if mentions_mine(text) and len(phrase.split()) <= MAX_LABEL_WORDS else None

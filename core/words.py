"""The words and names that people type, in forms that can be compared and shown."""

import re
import unicodedata
from functools import lru_cache

_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(r"[^\W_]+")
_FOLDER = re.compile(r"^(?:[A-Za-z]:)?[\\/].*[\\/](?=.)")

#: What a cell of yes or no may hold, in lower case, in English, Spanish and Ukrainian. An empty one is unknown.
YES_NO_WORDS = (
    {"": None}
    | dict.fromkeys(("yes", "y", "true", "1", "1.0", "sí", "si", "verdadero", "так", "істина"), True)
    | dict.fromkeys(("no", "n", "false", "0", "0.0", "falso", "ні", "хибність"), False)
)


def words_in(text: str) -> list[str]:
    """The words of a text, in lower case and without accents.

    >>> words_in("isMine_Sí")
    ['is', 'mine', 'si']
    """
    return phrase_of(text).split()


@lru_cache(maxsize=4096)
def phrase_of(text: str) -> str:
    """The `words_in` a text, joined by single spaces."""
    decomposed = unicodedata.normalize("NFKD", _CAMEL_HUMP.sub(" ", text).casefold())
    letters = "".join(letter for letter in decomposed if not unicodedata.combining(letter))
    return " ".join(_WORD.findall(letters))


def without_folder(name: str) -> str:
    """A layer's name without any folder. Scripts often name a layer by its path, which holds the user's name."""
    return _FOLDER.sub("", name)


def as_layer_name(name: str) -> str:
    """A layer's name without the double underscores that separate the parts of a feature's name."""
    return re.sub("__+", "_", name.strip().strip("_")) or "layer"

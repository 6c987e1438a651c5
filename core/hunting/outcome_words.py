"""Recognising in free text whether an attack succeeded, and whether a table cell answers yes or no.

The patterns apply to text as `phrase_of` gives it: lower case, without accents or punctuation.
"""

import re
from functools import lru_cache

from ..words import YES_NO_WORDS, phrase_of
from .vocabulary import is_hedged

#: Words that say that a mine survived, wherever they stand.
SURVIVED = re.compile(
    r"\b(intact\w*|intakt|surviv\w*|undamaged|still there|still present|still live|misfire\w*|sobreviv\w*|"
    r"mine seen after|aun presente|sigue (activa|presente)|ціл(а|ою)|неушкоджен\w*|уціліл\w*|осічка)\b"
)
#: Words of failure that have other uses. They count only in a heading, a short label or the outcome of an attack.
STILL_DANGEROUS = re.compile(
    r"\b(live|armed|remain(s|ing)|re ?attack\w*|fail\w*|unsuccessful|dud|planned|fall(o|id[oa])|невда[лч]\w*|"
    r"(mine|still) (present|active))\b"
)
#: Words that say that an attack was made or succeeded.
SUCCEEDED = re.compile(
    r"\b(neutrali[sz]\w*|destr[ou]\w*|explo[ds]\w*|detona\w*|succe\w*|fired|dispos\w*|killed|cleared|exito\w*|"
    r"effective|знищен\w*|знешкоджен\w*|неитралізован\w*|підірван\w*|вибух\w*|успі[хш]\w*)\b"
)
#: Words of failure that count in a note of any length.
_FAILED = re.compile(
    r"\b((attack|charge) (failed|missed|unsuccessful)|failed attack|re ?attack (required|needed)|"
    r"ataque fallido|fracas\w+|не(знищен|знешкоджен)\w*)\b"
)
#: Words that take back the success that the rest of an outcome claims.
_RESERVATION = re.compile(
    r"\b(but|pero|але|parti?al\w*|parcial\w*|частков\w*|miss|missed|unconfirmed|assumed|presumed|to be|will|"
    r"in?effective|low order|activ[ea]|активна|залиши\w*|"
    r"(no|not|non|never|nil|negative|without|sin|не|ні|без)"
    r"(?! (further|secondary|trace|longer|mine$|intact|re ?attack|remains|required|needed)))\b"
)
#: Other ways to say that an attack went well.
_WENT_WELL = re.compile(
    r"\b(ok|good|done|complete\w*|closed|confirmed|gone|kill|high order|countermined|debris|fragments|crater|"
    r"no (trace|mine|intact mine)|eliminad[ao]|completad[ao]|confirmad[ao]|виконано|підтверджено)\b"
)
#: A negation at the end of the text that comes before a word.
_DENIAL = re.compile(r"\b(no|not|non|sin|не|ні)( yet| been| fully| longer| mine| seen| fue)* $")
#: Placeholders for a blank.
_NOTHING = re.compile(r"|none|na|n a|null|unknown|no data|not (applicable|known|checked|assessed)|desconocido|невідомо")
_AWAITED = re.compile(r"pending|tb[cd]|(pending|awaiting) (bda|verification|id|identification)|pendiente|очікується")

_ANSWERS = (
    {word: answer for word, answer in YES_NO_WORDS.items() if word}
    | dict.fromkeys(("x", "✓", "✔", "+", "ja", "oui", "да", "t", "-1", "positive", "positivo", "affirmative"), True)
    | dict.fromkeys(("nein", "non", "нет", "f", "negative", "negativo", "not required", "not needed"), False)
)
_STARTS_WITH_YES = re.compile(r"(yes|si|так)\b")
_CLAUSE_END = re.compile(r"[,;(]|\s[-–—]\s")


def answer_in(text: str) -> bool | None:
    """Return the yes or no that a cell starts with, as "Yes (ROV)" and "No - reattack" do, or None if it has none."""
    first_clause = _CLAUSE_END.split(text, maxsplit=1)[0].strip().casefold()
    if first_clause in _ANSWERS:
        return _ANSWERS[first_clause]
    return True if _STARTS_WITH_YES.match(phrase_of(text)) else None


def is_placeholder(text: str) -> bool:
    """Whether a cell only stands for a blank, as "n/a" does."""
    return answer_in(text) is None and bool(_NOTHING.fullmatch(phrase_of(text)))


def is_pending(text: str) -> bool:
    """Whether a cell says that the answer is still to come."""
    return bool(_AWAITED.fullmatch(phrase_of(text)))


def affirms(pattern: re.Pattern[str], text: str) -> bool:
    """Whether the text has one of the pattern's words, with no "not" before it."""
    return False in _denials(pattern, text)


def denies(pattern: re.Pattern[str], text: str) -> bool:
    """Whether the text has one of the pattern's words, with a "not" before it."""
    return True in _denials(pattern, text)


def reports_failure(text: str) -> bool:
    """Whether a note says that an attack failed, under whatever heading it stands."""
    return denies(SUCCEEDED, text) or affirms(_FAILED, text)


def reports_success(text: str, harmless_answer: bool) -> bool:
    """Whether the outcome of an attack is a success without reservation.

    `harmless_answer` is the answer that means success under the cell's heading: True under "Destroyed?", and False
    under "Intact?".
    """
    answer = answer_in(text)
    if is_hedged(text) or reports_failure(text) or affirms(SURVIVED, text) or affirms(STILL_DANGEROUS, text):
        return False
    clauses = _clauses(text)
    remarks = clauses[1:] if answer is False else clauses  # that "no" is the answer, and takes nothing back
    if any(map(_RESERVATION.search, remarks)):
        return False
    if answer is not None:
        return answer == harmless_answer
    return affirms(SUCCEEDED, text) or affirms(_WENT_WELL, text) or denies(SURVIVED, text)


@lru_cache(maxsize=256)
def _clauses(text: str) -> tuple[str, ...]:
    """Split a text into phrases, since a "no" holds only within its clause: "No, destroyed" denies nothing."""
    return tuple(map(phrase_of, _CLAUSE_END.split(text)))


def _denials(pattern: re.Pattern[str], text: str) -> list[bool]:
    """For each of the pattern's words in the text, whether it is denied."""
    return [
        bool(_DENIAL.search(clause[: word.start()])) for clause in _clauses(text) for word in pattern.finditer(clause)
    ]

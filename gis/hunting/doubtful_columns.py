"""Columns that were not read as evidence, but seem to say that a contact is more dangerous than it was read to be.

Leaving such a column aside would make water look safer. One that could only make it look more dangerous, such as
"Destroyed = yes", is left aside.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...core.hunting.evidence import Evidence, Status
from ...core.hunting.vocabulary import LABEL_WORDS, YES_NO_WORDS, identification_in, is_hedged, mentions_mine
from ...core.words import phrase_of
from ..table_reader import PointTable
from ..vector_reader import as_text

# These patterns apply to text as `phrase_of` gives it: lower case, without accents or punctuation.
_IDENTIFICATION = re.compile(r"\b(identifica[tc]ion|identified as|id res\w*|id outcome|[іи]дентиф[іи]кац\w*|befund)$")
_CLASSIFICATION = re.compile(r"\b(class\w*|clas\w*|type|tipo|тип|клас\w*|result\w*|object|descri\w*)\b")
_VERDICT = re.compile(r"\b(id|final|diver|rov|visual|confirmed)\b")
_YES_NO_REMARK = re.compile(r" (y n|yes no|yes or no|si no|так ні|1 0|true false)$")
_NO_ANSWER = re.compile(r".*\b(by|date|time|method|system|number|no|nr|code|fecha|дата)$")
_SURVIVED = re.compile(
    r"\b(intact\w*|intakt|surviv\w*|still there|still present|still live|misfire\w*|sobreviv\w*|aun presente|ціл(а|ою)|"
    r"неушкоджен\w*|уціліл\w*|осічка)\b"
)
_STILL_DANGEROUS = re.compile(
    r"\b(live|armed|remain(s|ing)|re ?attack\w*|fail\w*|unsuccessful|dud|planned|fall(o|id[oa])|невдал\w*|"
    r"(mine|still) (present|active))\b"
)
_SUCCEEDED = re.compile(
    r"\b(neutrali[sz]\w*|destr[ou]\w*|explo[ds]\w*|detona\w*|succe\w*|fired|dispos\w*|killed|cleared|exito|"
    r"знищен\w*|знешкоджен\w*|неитралізован\w*|підірван\w*|вибух\w*)\b"
)
_DENIAL = re.compile(r"\b(no|not|non|sin|не|ні)( yet| been| fully| longer| mine| seen| fue)* $")
_CONFIRMED = re.compile(r"\b(confirm|identif|підтвердж|ідентиф)")
_NOTHING = ("", "none", "na", "n a", "null", "unknown", "pending", "desconocido", "невідомо")
_TICKS = ("x", "✓", "✔", "+", "ja", "oui", "да", "t", "-1")
_CROSSES = ("nein", "non", "нет", "f")

#: MineRisk's own columns, which repeat the evidence or tell its history. Some get a number when they are copied.
_OWN_COLUMNS = re.compile(r"(sources|conflict|p_mine|p_remain|p_dc|p_fa|flag)(_\d+)?", re.IGNORECASE)


class Doubt(NamedTuple):
    """A cell that looks like evidence, and the field that it may belong in."""

    row: int
    column: int
    field: str


def find_doubt(
    table: PointTable, unread: Iterable[int], evidence: Sequence[Evidence], has_identifications: bool
) -> Doubt | None:
    """The first doubtful cell in the unread columns. `has_identifications`: the list has an 'id_result' column."""
    for column in unread:
        heading = table.fields[column].name()
        if _OWN_COLUMNS.fullmatch(heading):
            continue
        reader = _ColumnReader(heading, has_identifications)
        if table.fields[column].isNumeric() and not reader.has_telling_heading:
            continue
        judged = set()
        for row, record in enumerate(evidence):
            text = as_text(table.rows[row].values[column])
            if text and (text, id(record)) not in judged:  # rows with the same evidence share one record
                judged.add((text, id(record)))
                if field := reader.doubted_field(text, record):
                    return Doubt(row, column, field)
    return None


class _ColumnReader:
    """What the cells of one column seem to say, in the light of its heading."""

    def __init__(self, heading: str, has_identifications: bool) -> None:
        phrase = _YES_NO_REMARK.sub("", phrase_of(heading))
        is_answer = not _NO_ANSWER.fullmatch(phrase)
        is_denied = _denies(_SUCCEEDED, phrase)
        is_first = not re.search(
            r"\b(again|second|secondary|segunda|другии)\b", phrase
        )  # no second charge is no failure
        self._has_identifications = has_identifications
        self._asks_what = is_answer and bool(_IDENTIFICATION.search(phrase))
        self._asks_if_survived = is_answer and bool(_SURVIVED.search(phrase))
        self._asks_if_succeeded = is_answer and bool(_SUCCEEDED.search(phrase)) and not is_denied and is_first
        self._asks_if_dangerous = is_denied or bool(_STILL_DANGEROUS.search(phrase))
        self._asks_if_mine = mentions_mine(heading)
        self._asks_class = bool(_CLASSIFICATION.search(phrase))
        self._asks_verdict = self._asks_what or self._asks_if_mine or bool(_VERDICT.search(phrase))
        self._asks_mine_type = self._asks_if_mine and bool(re.search(r"\b(type|model|kind|tipo|тип)\b|^\w+$", phrase))

    @property
    def has_telling_heading(self) -> bool:
        return self._asks_if_survived or self._asks_if_succeeded or self._asks_if_dangerous or self._asks_if_mine

    def doubted_field(self, text: str, record: Evidence) -> str | None:
        word = text.casefold()
        answer = True if word in _TICKS else False if word in _CROSSES else YES_NO_WORDS.get(word)
        if not record.intact and self._says_intact(text, answer, record):
            return "intact"
        if self._asks_if_succeeded and answer is False and _seems_successful(record):
            return "explosion"
        if record.id_result != "mine" and record.status is not Status.MINE and self._says_mine(text, answer, record):
            return "id_result"
        if not self._has_identifications and "nombo" in phrase_of(text).split():
            return "id_result"
        return None

    def _says_intact(self, text: str, answer: bool | None, record: Evidence) -> bool:
        """A list of verifications may be merged with one of attacks later, so "intact" needs no attack beside it."""
        if answer is not None:
            return answer and (self._asks_if_survived or (self._asks_if_dangerous and _seems_successful(record)))
        if not record.done("charge"):
            return False
        phrase = phrase_of(text)
        if _affirms(_SURVIVED, phrase):
            return True
        says_failure = _denies(_SUCCEEDED, phrase) or (_is_label(text) and _affirms(_STILL_DANGEROUS, phrase))
        return says_failure and _seems_successful(record)

    def _says_mine(self, text: str, answer: bool | None, record: Evidence) -> bool:
        """A classifier's "mine" gives way to an identification as NOMBO, and a guess to a column of identifications."""
        if record.id_result == "nombo" and not self._asks_verdict:
            return False
        if answer is not None:
            return answer and self._asks_if_mine
        if mentions_mine(text):
            is_statement = _is_label(text) or self._asks_class or self._asks_what or _CONFIRMED.search(phrase_of(text))
            return not self._has_identifications or bool(is_statement and not is_hedged(text))
        is_unknown_word = identification_in(text) is None and phrase_of(text) not in _NOTHING
        has_letters = any(letter.isalpha() for letter in text)
        is_open = record.id_result == "unidentified"
        return is_open and is_unknown_word and has_letters and (self._asks_what or self._asks_mine_type)


def _seems_successful(record: Evidence) -> bool:
    """Whether it was attacked, and its evidence shows no failure."""
    is_unwitnessed = bool(record.charge) and record.explosion is None
    return record.status is Status.NEUTRALISED or (is_unwitnessed and not record.intact)


def _affirms(pattern: re.Pattern[str], phrase: str) -> bool:
    return any(not _DENIAL.search(phrase[: word.start()]) for word in pattern.finditer(phrase))


def _denies(pattern: re.Pattern[str], phrase: str) -> bool:
    return any(_DENIAL.search(phrase[: word.start()]) for word in pattern.finditer(phrase))


def _is_label(text: str) -> bool:
    return len(phrase_of(text).split()) <= LABEL_WORDS

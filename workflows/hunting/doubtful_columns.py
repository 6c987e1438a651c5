"""Finding cells that were not read as evidence, but suggest that a contact is more dangerous than its evidence says.

Ignoring such a cell would make the water look safer than it is, so it stops the run. A cell that could only lower the
risk, such as "Destroyed = yes", is ignored.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...core.hunting.evidence import Evidence, Status
from ...core.hunting.outcome_words import (
    STILL_DANGEROUS,
    SUCCEEDED,
    SURVIVED,
    affirms,
    answer_in,
    denies,
    is_pending,
    is_placeholder,
    reports_failure,
    reports_success,
)
from ...core.hunting.vocabulary import MAX_LABEL_WORDS, identification_in, is_hedged, mentions_mine
from ...core.words import phrase_of, words_in
from ...gis.table.reader import PointTable
from ...gis.vector.reader import as_text
from .report_times import is_date_or_time

# These patterns apply to text as `phrase_of` gives it: lower case, without accents or punctuation.
_IDENTIFICATION = re.compile(
    r"\b(identifica[tc]ion|identified as|id res\w*|id outcome|[іи]дентиф[іи]кац\w*|befund)$|"
    r"^(identified|identificad[oa]|ідентифіковано)$"
)
_CLASSIFICATION = re.compile(r"\b(class\w*|clas\w*|type|tipo|тип|клас\w*|result\w*|object|descri\w*)\b")
#: Headings of an inspection from close by, or of a later one.
_CLOSE_LOOK = re.compile(
    r"\b(id|final|diver?|eod|rov|visual|confirmed|second|2nd|re ?(inspect|class|acqui|visit)\w*|buzo|segunda|"
    r"водолаз\w*|остаточн\w*|повторн\w*)\b"
)
#: Headings of a sonar's classifier, or of a first look. In mine hunting, classification comes before identification.
_FIRST_LOOK = re.compile(
    r"\b(sonar|sss|sas|atr|cad|cac|pma|auto|automatic|classifier|initial|first|1st|preliminar\w*|inicial|primera|"
    r"сонар\w*|гідролокат\w*|попередн\w*|первинн\w*)\b|^((contact|target) )?(clas\w*|клас\w*)$"
)
_OUTCOME = re.compile(r"\b(outcome|results?|bda|damage assessment|effect|resultado|efecto|результат|наслідок)\b")
#: Headings that may be answered with a method or a substance.
_METHOD_HEADING = re.compile(r"(mine )?(disposal|explosives?|detonator|вибухівка)")
_STATUS = re.compile(r"\b(status|state|estado|стан|статус)\b")
_ACTIVE = re.compile(r"activ[eao]|активна")
_YES_NO_REMARK = re.compile(r" (y n|yes no|yes or no|si no|так ні|1 0|true false)$")
#: Headings such as "Destroyed by" or "Attack date", whose cells give a detail and not a yes or no.
_DETAIL_HEADING = re.compile(r".*\b(by|date|time|method|system|number|no|nr|code|fecha|дата)$")
_CONFIRMED = re.compile(r"\b(confirm|identif|підтвердж|ідентиф)")
#: Kinds of sea mine and of other ordnance, which a list may give as a contact's class.
_ORDNANCE = re.compile(
    r"^(manta|rockan|murena|stonefish|quickstrike|uxo|ied|"
    r"(mdm|udm|kmd|amd|yam|ям|удм|мдм|кмд|амд|lm[abf]|em[acdf])( ?\d+)?)$"
)
#: What a NOMBO may well be.
_PART_OR_LIKENESS = re.compile(r"\bmine (anchor|sinker|shaped|sized)\b")

#: Words that leave a heading's question as it is. Any other, as in "Disposal vehicle", may make it another.
_FILLERS = frozenset(
    words_in(
        "is was it a the of by still after post attack charge shot target contact seen confirmed present flag "
        "required needed not final battle eod diver rov visual status es la de del tras después ataque confirmada "
        "buzo чи це після атаки підриву водолаза"
    )
)
#: Words for what a contact is, which say nothing of an attack on it.
_KINDS = frozenset(
    words_in("moored ground bottom drifting floating influence sea naval fondo orinque якірна донна морська плаваюча")
)

#: MineRisk's own columns, which repeat the evidence or tell its history. Some get a number when they are copied.
_OWN_COLUMNS = re.compile(r"(sources|conflict|p_mine|p_remain|p_dc|p_fa|flag)(_\d+)?", re.IGNORECASE)


class DoubtfulCell(NamedTuple):
    """A cell that looks like evidence, and the field that it may belong in."""

    row: int  # its index among the table's rows
    column: int  # its index among the table's fields
    field: str  # one of the evidence fields


def find_doubtful_cell(
    table: PointTable, unread: Iterable[int], evidence: Sequence[Evidence], has_identifications: bool
) -> DoubtfulCell | None:
    """Return the first doubtful cell in the columns `unread`, or None if there is none.

    `evidence` is what was read from each row. `has_identifications` tells whether the list has an "id_result" column.
    """
    for column in unread:
        heading = table.fields[column].name()
        if _OWN_COLUMNS.fullmatch(heading):
            continue
        reader = _ColumnReader(heading, has_identifications)
        if table.fields[column].isNumeric() and not reader.asks_about_danger:
            continue
        already_checked = set()
        for row, record in enumerate(evidence):
            text = as_text(table.rows[row].values[column])
            if text and (text, id(record)) not in already_checked:  # rows with the same evidence share one record
                already_checked.add((text, id(record)))
                if field := reader.doubted_field(text, record):
                    return DoubtfulCell(row, column, field)
    return None


class _ColumnReader:
    """Interprets the cells of one column in the light of its heading.

    A heading is "plain" if it asks about a mine or an attack and has no other words, as "Destroyed?" does. Under a
    plain heading, an answer is doubted unless it is known to be harmless. Under any other, it is doubted only if it is
    known to mean danger.
    """

    def __init__(self, heading: str, has_identifications: bool) -> None:
        phrase = _YES_NO_REMARK.sub("", phrase_of(heading))
        is_answer = not _DETAIL_HEADING.fullmatch(phrase)
        is_denied = denies(SUCCEEDED, phrase)
        # That there was no second charge is no failure.
        is_first = not re.search(r"\b(again|second|secondary|segunda|другии)\b", phrase)
        self._has_identifications = has_identifications

        self._asks_if_survived = is_answer and bool(SURVIVED.search(phrase))
        self._asks_if_succeeded = is_answer and bool(SUCCEEDED.search(phrase)) and not is_denied and is_first
        self._asks_if_dangerous = is_denied or bool(STILL_DANGEROUS.search(phrase))
        is_plain = _consists_of(phrase, SURVIVED, STILL_DANGEROUS, SUCCEEDED, _OUTCOME)
        self._asks_plainly = is_plain and not _METHOD_HEADING.fullmatch(phrase)
        self._asks_outcome = is_plain and bool(_OUTCOME.search(phrase))
        self._asks_status = bool(_STATUS.search(phrase)) and _consists_of(phrase, _STATUS)

        self._asks_identification = is_answer and bool(_IDENTIFICATION.search(phrase))
        self._asks_if_mine = mentions_mine(heading)
        self._asks_class = bool(_CLASSIFICATION.search(phrase))
        self._is_close_look = self._asks_identification or self._asks_if_mine or bool(_CLOSE_LOOK.search(phrase))
        self._is_first_look = bool(_FIRST_LOOK.search(phrase)) and not self._is_close_look
        self._asks_plainly_if_mine = self._asks_if_mine and is_answer and _consists_of(phrase)
        self._asks_mine_type = self._asks_if_mine and bool(re.search(r"\b(type|model|kind|tipo|тип)\b", phrase))

    @property
    def asks_about_danger(self) -> bool:
        """Whether the heading asks about a mine or an attack, so that even a number under it can be an answer."""
        asks_of_attack = self._asks_if_survived or self._asks_if_succeeded or self._asks_if_dangerous
        return asks_of_attack or self._asks_outcome or self._asks_if_mine

    def doubted_field(self, text: str, record: Evidence) -> str | None:
        """Return the evidence field that a cell may belong in, if it suggests more danger than the record does."""
        if self._asks_if_succeeded and _seems_successful(record) and self._doubts_success(text):
            return "explosion"
        if not record.intact and self._says_intact(text, record):
            return "intact"
        if self._asks_outcome and _seems_successful(record) and not _is_harmless_outcome(text):
            return "again" if record.intact else "intact"
        if record.id_result != "mine" and record.status is not Status.MINE and self._says_mine(text, record):
            return "id_result"
        if not self._has_identifications and "nombo" in phrase_of(text).split():
            return "id_result"
        return None

    def _doubts_success(self, text: str) -> bool:
        """Whether a cell under a heading such as "Neutralised" fails to confirm it. A date there only says when."""
        if answer_in(text) is False:
            return True
        if not self._asks_plainly or self._asks_outcome:
            return False
        return not (is_placeholder(text) or is_date_or_time(text) or reports_success(text, harmless_answer=True))

    def _says_intact(self, text: str, record: Evidence) -> bool:
        """Whether a cell suggests that a mine was still there.

        Under a heading that asks this, the record needs no attack: a list of verifications may be merged with a list of
        attacks later.
        """
        if self._asks_if_survived or (self._asks_if_dangerous and _seems_successful(record)):
            if answer_in(text):
                return True
            if self._asks_plainly:
                return not (is_placeholder(text) or is_pending(text) or reports_success(text, harmless_answer=False))
        if not record.took_place("charge"):
            return False
        if affirms(SURVIVED, text):
            return True
        is_live = _is_short_label(text) and affirms(STILL_DANGEROUS, text)
        is_active = self._asks_status and bool(_ACTIVE.fullmatch(phrase_of(text)))
        return (is_live or is_active or reports_failure(text)) and _seems_successful(record)

    def _says_mine(self, text: str, record: Evidence) -> bool:
        """Whether a cell suggests that the contact is a mine.

        A first look's "mine" gives way to an identification as NOMBO, and a guess gives way to a column of
        identifications.
        """
        is_nombo = record.id_result == "nombo"
        if is_nombo and (self._is_first_look or _PART_OR_LIKENESS.search(phrase_of(text))):
            return False
        answer = answer_in(text)
        if answer and self._asks_if_mine:
            return True
        if mentions_mine(text) or (self._asks_class and _ORDNANCE.match(phrase_of(text))):
            if not self._has_identifications or (is_nombo and self._is_close_look):
                return True
            is_statement = (
                _is_short_label(text)
                or self._asks_class
                or self._asks_identification
                or _CONFIRMED.search(phrase_of(text))
            )
            return bool(is_statement and not is_hedged(text))
        if not (self._asks_plainly_if_mine or self._asks_mine_type or (self._asks_identification and not is_nombo)):
            return False
        if answer is not None or identification_in(text) or is_placeholder(text) or is_pending(text):
            return False
        return self._asks_plainly_if_mine or any(letter.isalpha() for letter in text)


def _consists_of(phrase: str, *patterns: re.Pattern[str]) -> bool:
    """Whether a phrase has nothing but the words of these patterns, words for a mine, and fillers."""
    for pattern in patterns:
        phrase = pattern.sub("", phrase)
    return all(word in _FILLERS or mentions_mine(word) for word in phrase.split())


def _is_harmless_outcome(text: str) -> bool:
    """Whether a cell under "Result" or the like shows no failure.

    It may be an identification, such as "moored mine".
    """
    if is_placeholder(text) or is_pending(text) or reports_success(text, harmless_answer=True):
        return True
    identification = identification_in(text)
    if identification == "mine":
        return all(word in _KINDS or word in ("contact", "de") or mentions_mine(word) for word in words_in(text))
    return identification is not None


def _seems_successful(record: Evidence) -> bool:
    """Whether a contact was attacked, and its evidence shows no failure."""
    is_unwitnessed = bool(record.charge) and record.explosion is None
    return record.status is Status.NEUTRALISED or (is_unwitnessed and not record.intact)


def _is_short_label(text: str) -> bool:
    return len(phrase_of(text).split()) <= MAX_LABEL_WORDS

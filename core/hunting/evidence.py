"""The record of what was done to a contact and what was seen, and how that record is read from text.

A mine-like contact (MILCO) is inspected and identified as a mine or as a non-mine mine-like bottom object (NOMBO). A
mine is attacked with a charge. The crew may watch for its explosion, verify the result, and attack again.
"""

from dataclasses import dataclass, fields
from enum import Enum
from functools import cached_property, lru_cache
from typing import Any

from ..messages import UserError
from ..words import YES_NO_WORDS
from .vocabulary import identification_in

#: The most contacts that one job reads or simulates.
MAX_CONTACTS = 100_000


class Status(Enum):
    """Where a contact stands. Maps give each its own symbol."""

    MINE = "mine"  # identified as a mine or seen intact, and not neutralised
    MILCO = "milco"  # not identified
    NEUTRALISED = "neutralised"  # attacked with a sign of success, or attacked twice
    NOMBO = "nombo"  # identified as something other than a mine


class NextStep(Enum):
    """What a contact calls for next."""

    IDENTIFY = "identify"
    NEUTRALISE = "neutralise"
    VERIFY = "verify"
    ATTACK_AGAIN = "attack again"


@dataclass(frozen=True)
class Evidence:
    """One contact's record. None means that nothing was recorded.

    Raises `UserError` if the record contradicts itself, as an explosion does where no charge was fired.

    A charge alone does not make a mine neutralised:

    >>> Evidence("mine", charge=True).status.value
    'mine'
    >>> Evidence("mine", charge=True, explosion=True).status.value
    'neutralised'
    """

    id_result: str = "unidentified"  # one of `ID_RESULTS`
    charge: bool | None = None  # a charge was fired, not merely planned
    watching: bool | None = None  # someone watched for the explosion
    explosion: bool | None = None  # the mine's explosion was detected
    verified: bool | None = None  # the place was inspected after the attack
    intact: bool | None = None  # a mine was seen intact
    again: bool | None = None  # a second charge was fired

    def __post_init__(self) -> None:
        for step, dependents in DEPENDENT_FIELDS.items():
            for sequel in dependents:
                if getattr(self, step) is False and getattr(self, sequel):
                    raise UserError("'{step}' is no, but '{sequel}' is yes.", step=step, sequel=sequel)

    def took_place(self, step: str) -> bool:
        """Return whether the step "charge" or "verified" took place: it says yes, or its `_PROVING_FIELD` does."""
        return bool(getattr(self, step) or getattr(self, _PROVING_FIELD[step]))

    @cached_property
    def has_steps_without_charge(self) -> bool:
        """Whether steps of an attack are recorded without a charge. Those steps then count for nothing."""
        return not self.took_place("charge") and bool(
            self.watching or self.again or (self.verified and not self.intact)
        )

    @property
    def sighting(self) -> bool | None:
        """Whether a mine was seen intact. 'No' is evidence only from a verification after a charge."""
        if self.took_place("charge") and self.took_place("verified"):
            return self.intact
        return self.intact or None

    @cached_property
    def status(self) -> Status:
        """Where the contact stands. To be neutralised takes a charge and a sign of success, or a second charge."""
        if self.took_place("charge") and (self.again or self.sighting is False or (self.explosion and not self.intact)):
            return Status.NEUTRALISED
        if self.id_result == "mine" or self.intact:
            return Status.MINE
        return Status.NOMBO if self.id_result == "nombo" else Status.MILCO

    @cached_property
    def next_step(self) -> NextStep | None:
        """What should be done to the contact next, or None if it is resolved."""
        if self.status in (Status.NEUTRALISED, Status.NOMBO):
            return None
        if self.took_place("charge"):
            return NextStep.ATTACK_AGAIN if self.intact else NextStep.VERIFY
        return NextStep.NEUTRALISE if self.status is Status.MINE else NextStep.IDENTIFY

    def choices(self, field: str) -> tuple[Any, ...]:
        """Return the values that a form may offer for a field, given the other fields. They include its present one."""
        if field == "id_result":
            return ID_RESULTS
        value = getattr(self, field)
        if any(getattr(self, sequel) for sequel in DEPENDENT_FIELDS.get(field, ())):  # "no" would contradict them
            return tuple(dict.fromkeys((value, True)))
        if all(self.took_place(step) for step, dependents in DEPENDENT_FIELDS.items() if field in dependents):
            return None, True, False
        return tuple(dict.fromkeys((None, value)))


EVIDENCE_FIELDS = tuple(field.name for field in fields(Evidence))
ID_RESULTS = ("unidentified", "mine", "nombo")

#: Each step, with the fields that contradict it if it says no and they say yes.
DEPENDENT_FIELDS = {"charge": ("watching", "explosion", "verified", "intact", "again"), "verified": ("intact",)}

#: The one field that shows that a step took place. Headings such as "Verified" and "Again" have other meanings too,
#: so they never show that a charge was fired.
_PROVING_FIELD = {"charge": "explosion", "verified": "intact"}


def parse_evidence_value(field: str, value: object) -> Any:
    """Return the meaning of a word, number or boolean in one of `EVIDENCE_FIELDS`.

    That is one of `ID_RESULTS` for "id_result", and otherwise True, False or None for a blank. Raises `UserError` for a
    word that is not known.
    """
    text = "" if value is None else str(value).strip()
    if field == "id_result":
        if (identification := identification_in(text)) is None:
            raise UserError(
                "'{field}' is '{value}'. Use mine, nombo, unidentified or a blank.", field=field, value=value
            )
        return identification
    if text.casefold() not in YES_NO_WORDS:
        raise UserError("'{field}' is '{value}'. Use yes, no or a blank.", field=field, value=value)
    return YES_NO_WORDS[text.casefold()]


@lru_cache(maxsize=4096)
def parse_evidence(*texts: str) -> Evidence:
    """Read a record from a text for each of `EVIDENCE_FIELDS`. Unknown words and contradictions raise `UserError`."""
    return Evidence(*map(parse_evidence_value, EVIDENCE_FIELDS, texts))


@lru_cache(maxsize=4096)
def stored_words(evidence: Evidence) -> tuple[str | None, ...]:
    """Return the values of `EVIDENCE_FIELDS` as an evidence layer stores them, with None for a blank."""
    word_for = {None: None, True: "yes", False: "no"}
    answers = [word_for[getattr(evidence, field)] for field in EVIDENCE_FIELDS[1:]]
    return evidence.id_result, *answers

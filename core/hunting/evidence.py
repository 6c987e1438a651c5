"""What was done to a contact and what was seen, and the words that people record it in."""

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

    MINE = "mine"
    MILCO = "milco"
    NEUTRALISED = "neutralised"
    NOMBO = "nombo"


class Step(Enum):
    """What a contact calls for next."""

    IDENTIFY = "identify"
    NEUTRALISE = "neutralise"
    VERIFY = "verify"
    ATTACK_AGAIN = "attack again"


@dataclass(frozen=True)
class Evidence:
    """One contact's record. None is a blank; `charge` and `again` mean that a charge was fired."""

    id_result: str = "unidentified"
    charge: bool | None = None
    watching: bool | None = None
    explosion: bool | None = None
    verified: bool | None = None
    intact: bool | None = None
    again: bool | None = None

    def __post_init__(self) -> None:
        for step, sequels in SEQUELS.items():
            for sequel in sequels:
                if getattr(self, step) is False and getattr(self, sequel):
                    raise UserError("'{step}' is no, but '{sequel}' is yes.", step=step, sequel=sequel)

    def done(self, step: str) -> bool:
        """Whether a step in `SEQUELS` took place: it says yes, or the sign of it in `_PROOF` does."""
        return bool(getattr(self, step) or getattr(self, _PROOF[step]))

    @cached_property
    def has_steps_without_charge(self) -> bool:
        """Whether it records steps of an attack, but no charge. They then count for nothing."""
        return not self.done("charge") and bool(self.watching or self.again or (self.verified and not self.intact))

    @property
    def sighting(self) -> bool | None:
        """Whether a mine was seen intact. 'No' is evidence only from a verification after a charge."""
        if self.done("charge") and self.done("verified"):
            return self.intact
        return self.intact or None

    @cached_property
    def status(self) -> Status:
        """A charge alone does not make a mine neutralised: it takes a sign of success, or a second charge."""
        if self.done("charge") and (self.again or self.sighting is False or (self.explosion and not self.intact)):
            return Status.NEUTRALISED
        if self.id_result == "mine" or self.intact:
            return Status.MINE
        return Status.NOMBO if self.id_result == "nombo" else Status.MILCO

    @cached_property
    def next_step(self) -> Step | None:
        if self.status in (Status.NEUTRALISED, Status.NOMBO):
            return None
        if self.done("charge"):
            return Step.ATTACK_AGAIN if self.intact else Step.VERIFY
        return Step.NEUTRALISE if self.status is Status.MINE else Step.IDENTIFY

    def choices(self, field: str) -> tuple[Any, ...]:
        """The values that a field can take while the others stay as they are. Its present one is always among them."""
        if field == "id_result":
            return ID_RESULTS
        value = getattr(self, field)
        if any(getattr(self, sequel) for sequel in SEQUELS.get(field, ())):
            return tuple(dict.fromkeys((value, True)))
        if all(self.done(step) for step, sequels in SEQUELS.items() if field in sequels):
            return None, True, False
        return tuple(dict.fromkeys((None, value)))


FIELDS = tuple(field.name for field in fields(Evidence))
ID_RESULTS = ("unidentified", "mine", "nombo")

#: Each step, with the fields that contradict it if it says no and they say yes.
SEQUELS = {"charge": ("watching", "explosion", "verified", "intact", "again"), "verified": ("intact",)}

#: The one field that shows that a step took place. Headings such as "Verified" and "Again" have other meanings too,
#: so they never show that a charge was fired.
_PROOF = {"charge": "explosion", "verified": "intact"}


def parse_value(field: str, value: object) -> Any:
    """The meaning of a word, number or boolean in one of `FIELDS`."""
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
    """The evidence in a row's values of `FIELDS`."""
    return Evidence(*map(parse_value, FIELDS, texts))


@lru_cache(maxsize=4096)
def words(evidence: Evidence) -> tuple[str | None, ...]:
    """The values of `FIELDS` as an evidence layer stores them."""
    answers = (getattr(evidence, field) for field in FIELDS[1:])
    return evidence.id_result, *(None if answer is None else "yes" if answer else "no" for answer in answers)

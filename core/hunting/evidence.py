"""What was done to a contact and what was seen, and the words that people record it in."""

from dataclasses import dataclass, fields
from enum import Enum
from functools import cached_property, lru_cache
from typing import Any

from ..messages import UserError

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
        """Whether a step in `SEQUELS` took place: it says yes, or something that follows from it does."""
        return any(getattr(self, name) for name in (step, *SEQUELS[step]))

    @property
    def sighting(self) -> bool | None:
        """Whether verification saw an intact mine. Without a verification, 'no' is no evidence."""
        return self.intact if self.done("verified") else None

    @cached_property
    def status(self) -> Status:
        """A charge alone does not make a mine neutralised: it takes a sign of success, or a second charge."""
        if self.again or self.sighting is False or (self.explosion and not self.intact):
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

#: Each step, with the fields that can say yes only if it took place.
SEQUELS = {"charge": ("watching", "explosion", "verified", "intact", "again"), "verified": ("intact",)}

_ID_WORDS = {"": "unidentified", "milco": "unidentified"} | {word: word for word in ID_RESULTS}
YES_NO_WORDS = (
    {"": None}
    | dict.fromkeys(("yes", "y", "true", "1", "1.0"), True)
    | dict.fromkeys(("no", "n", "false", "0", "0.0"), False)
)


def parse_value(field: str, value: object) -> Any:
    """The meaning of a word, number or boolean in one of `FIELDS`."""
    word = "" if value is None else str(value).strip().casefold()
    if field == "id_result":
        if word not in _ID_WORDS:
            raise UserError(
                "'{field}' is '{value}'. Use mine, nombo, unidentified or a blank.", field=field, value=value
            )
        return _ID_WORDS[word]
    if word not in YES_NO_WORDS:
        raise UserError("'{field}' is '{value}'. Use yes, no or a blank.", field=field, value=value)
    return YES_NO_WORDS[word]


@lru_cache(maxsize=4096)
def parse_evidence(*texts: str) -> Evidence:
    """The evidence in a row's values of `FIELDS`."""
    return Evidence(*map(parse_value, FIELDS, texts))


@lru_cache(maxsize=4096)
def words(evidence: Evidence) -> tuple[str | None, ...]:
    """The values of `FIELDS` as an evidence layer stores them."""
    answers = (getattr(evidence, field) for field in FIELDS[1:])
    return evidence.id_result, *(None if answer is None else "yes" if answer else "no" for answer in answers)

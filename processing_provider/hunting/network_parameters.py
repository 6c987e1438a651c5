"""The probabilities of the Bayesian network (the paper's Table 2), as parameters of an algorithm."""

from __future__ import annotations

from dataclasses import fields
from typing import TYPE_CHECKING, TypeVar

from ...core.hunting.parameters import DecisionParameters, SensorParameters
from ...core.messages import mark
from ...gis.translation import tr
from ..algorithm import Algorithm
from ..parameters import number

if TYPE_CHECKING:
    from ..inputs import Inputs


Probabilities = TypeVar("Probabilities", SensorParameters, DecisionParameters)

#: The label and help of each constant in the paper's Table 2. Its parameter is its name in upper case.
_TABLE_2 = {
    "pRI": (
        mark("MILCO reacquired"),
        mark("The chance of finding a MILCO again to identify it. It affects only simulation."),
    ),
    "pI": (mark("Mine identified as a mine"), mark("The chance that a mine, once inspected, is called a mine.")),
    "pIFA": (mark("Other object identified as a mine"), mark("The chance that a harmless object is called a mine.")),
    "pRN": (mark("Mine reacquired"), mark("The chance that another system, or a second attack, finds the mine again.")),
    "pN": (mark("Charge neutralises the mine"), mark("The chance that a charge fired at a mine disables it.")),
    "w": (
        mark("Watching for the explosion"),
        mark("The chance that someone watches an attack, where that is not recorded."),
    ),
    "eW": (
        mark("Explosion detected, watching"),
        mark("The chance of detecting a neutralised mine's explosion when watching."),
    ),
    "eS": (
        mark("Explosion detected, not watching"),
        mark("The chance of noticing a neutralised mine's explosion unwatched."),
    ),
    "eFAW": (
        mark("False explosion, watching"),
        mark("The chance of taking the charge's own blast for a mine's when watching."),
    ),
    "eFAS": (
        mark("False explosion, not watching"),
        mark("The chance of taking the charge's own blast for a mine's unwatched."),
    ),
    "sM": (
        mark("Surviving mine seen intact"),
        mark("The chance that verification sees a mine that survived the attack."),
    ),
    "sFA": (
        mark("False sighting of an intact mine"),
        mark("The chance that verification reports an intact mine where none is."),
    ),
    "fI": (mark("MILCO selected for identification"), mark("The share of MILCOs that someone is sent to identify.")),
    "fNS": (
        mark("Attacked by the same system"),
        mark("The share of identified mines that the identifying system attacks."),
    ),
    "fNA": (
        mark("Attacked by another system"),
        mark("The share of identified mines that another system is sent to attack."),
    ),
    "fVE": (
        mark("Verified after an explosion"),
        mark("The share of attacks that are verified although an explosion was detected."),
    ),
    "fVS": (
        mark("Verified after no explosion"),
        mark("The share of attacks that are verified when no explosion was detected."),
    ),
    "iNE": (
        mark("No second attack despite no explosion"),
        mark("The chance that a missing explosion prompts no second attack."),
    ),
    "iSM": (
        mark("No second attack despite an intact mine"),
        mark("The chance that a mine seen intact prompts no second attack."),
    ),
}


def declare_probabilities(algorithm: Algorithm, kind: type[Probabilities]) -> None:
    """Add an advanced parameter for each field of the dataclass `kind`, with the paper's value as its default."""
    for field in fields(kind):
        label, help_text = _TABLE_2[field.name]
        default = getattr(kind(), field.name)
        algorithm.add(number(field.name.upper(), f"{tr(label)} ({field.name})", default, 0, 1), tr(help_text), True)


def read_probabilities(inputs: Inputs, kind: type[Probabilities]) -> Probabilities:
    """Return the values of the parameters that `declare_probabilities` added for `kind`."""
    return kind(**{field.name: inputs.number(field.name.upper()) for field in fields(kind)})

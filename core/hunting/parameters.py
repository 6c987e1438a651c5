"""Constants and defaults of mine hunting.

The network's parameters have the names and values of Table 2 in Hammond, Midtgaard and Connors (2021). MILCO stands for
mine-like contact, p_DC for the probability of detection and classification, and p_FA for that of a false alarm.
"""

from dataclasses import dataclass

from ..messages import UserError, mark

#: The network always runs on cells of this size, whatever the pixel size of the rasters.
CELL_M2 = 4.0
CELLS_PER_KM2 = 1e6 / CELL_M2

#: The paper's average field, in mines per km², and its average survey.
PAPER_DENSITY = 7.5
PAPER_P_DC = 0.9
PAPER_P_FA = 1e-4

#: The prior is uniform up to this many mines per km² (the paper's 128 in 2 km²), unless the data ask for more.
DEFAULT_DENSITY_BOUND = 64.0

#: The greatest density considered: a mine in every other cell.
DENSITY_LIMIT = CELLS_PER_KM2 / 2

#: Each estimator of the mines deployed and its title, in the order of the paper's Table 4.
ESTIMATORS = {
    "bayes_net": "Bayes Net",
    "bayes_global": "Bayes Global",
    "bayes_global_plus": "Bayes Global+",
    "pesos": "PESOS",
    "exact": mark("Exact (MineRisk)"),
}

#: By default: the risk that is worth a further kilometre of route, and the legs that a route may have.
DEFAULT_RISK_PER_KM = 0.0001
DEFAULT_MAX_LEGS = 12


@dataclass(frozen=True)
class SensorParameters:
    """How well identification, neutralisation and verification work. All are probabilities."""

    pRI: float = 0.95  # a MILCO is reacquired for identification
    pI: float = 0.99  # a mine is identified as one
    pIFA: float = 0.02  # something else is identified as a mine
    pRN: float = 0.99  # a mine is reacquired for neutralisation
    pN: float = 0.99  # a charge neutralises the mine
    w: float = 0.95  # someone watches for the explosion
    eW: float = 0.90  # an explosion is detected: mine neutralised, watching
    eS: float = 0.10  # ... mine neutralised, not watching
    eFAW: float = 0.01  # ... no mine neutralised, watching
    eFAS: float = 0.001  # ... no mine neutralised, not watching
    sM: float = 0.90  # verification sees a surviving mine intact
    sFA: float = 0.0001  # verification sees an intact mine where none is


@dataclass(frozen=True)
class DecisionParameters:
    """The probabilities of the crew's decisions. Only simulation needs these: an assessment knows what was done.

    Raises `UserError` if fNS and fNA add up to more than 1.
    """

    fI: float = 0.90  # a MILCO is selected for identification
    fNS: float = 0.475  # an identified mine is attacked by the system that identified it
    fNA: float = 0.475  # ... by another system
    fVE: float = 0.01  # an attack is verified after an explosion
    fVS: float = 0.80  # ... after no explosion
    iNE: float = 0.60  # the lack of an explosion does not lead to a second attack
    iSM: float = 0.10  # a mine seen intact does not lead to a second attack

    def __post_init__(self) -> None:
        if self.fNS + self.fNA > 1 + 1e-12:
            raise UserError(
                "fNS and fNA are shares of the same mines, but add up to {total:g}.", total=self.fNS + self.fNA
            )

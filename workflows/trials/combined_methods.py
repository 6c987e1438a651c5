"""What the methods of a trial achieve together, and whether they miss the same mines."""

from dataclasses import dataclass

from ...core.trials.fusion import ConfusionMatrix, MethodPair, Rates, highest_dependence
from .trial_table import TrialTable


@dataclass(frozen=True)
class CombinedMethods:
    """The analysis of one trial."""

    table: TrialTable
    pairs: list[MethodPair]  # each two methods
    any_alarm: ConfusionMatrix  # of acting on an alarm from any method
    if_independent: Rates  # what that would achieve if the methods were independent
    dependence: float  # the highest of any pair, from 0 to 1; 1 if a pair's cannot be measured
    dependence_upper_end: float  # the same for the upper ends of their 95% intervals


def combine_methods(table: TrialTable) -> CombinedMethods:
    """Compare acting on any alarm with what independence predicts, and measure the dependence of each pair."""
    trial = table.trial
    pairs = trial.method_pairs()
    dependence, upper_end = highest_dependence(pairs)
    return CombinedMethods(table, pairs, trial.any_alarm(), trial.rates_if_independent(), dependence, upper_end)

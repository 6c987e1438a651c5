"""The tables on methods that were tried together: each method, each rule that combines them, and each pair."""

import numpy as np

from ...core.arrays import Bools
from ...core.trials.detection_rate import RatePosterior
from ...core.trials.fusion import ConfusionMatrix
from ...gis.table.writer import Table, as_cells, new_fields
from ...gis.translation import tr
from ...workflows.trials.combined_methods import CombinedMethods
from ...workflows.trials.trial_table import TrialTable

#: The fields that `_outcome_cells` fills.
_OUTCOME_FIELDS = {
    **dict.fromkeys(("found", "missed", "alarms", "quiet"), int),
    **dict.fromkeys(("p_d", "p_d_low", "p_d_high", "p_fa"), float),
}


def methods_table(result: CombinedMethods) -> Table:
    """Return the confusion matrix and the rates of each method."""
    trial = result.table.trial
    rows = [
        [name, *_outcome_cells(trial.confusion_matrix(rule))]
        for name, rule in zip(result.table.method_names, trial.method_rules, strict=True)
    ]
    return Table(new_fields(method=str, **_OUTCOME_FIELDS), rows)


def combiners_table(result: CombinedMethods) -> Table:
    """Return each rule in words, whether it is among the best, and its confusion matrix and rates."""
    trial = result.table.trial
    rows = [
        [_describe_rule(rule, result.table), int(is_best), *_outcome_cells(trial.confusion_matrix(rule))]
        for rule, is_best in trial.combiners()
    ]
    return Table(new_fields(rule=str, best=int, **_OUTCOME_FIELDS), rows)


def pairs_table(result: CombinedMethods) -> Table:
    """Return the misses and the dependence of each pair, and its rates on any alarm, as measured and if independent."""
    trial = result.table.trial
    rows = []
    for pair in result.pairs:
        names = [result.table.method_names[method] for method in pair.methods]
        any_alarm = trial.any_alarm(np.array(pair.methods))
        figures = [
            pair.fisher_p,
            pair.dependence,
            *pair.dependence_interval,
            any_alarm.detection_rate,
            any_alarm.false_alarm_rate,
            *trial.rates_if_independent(np.array(pair.methods)),
        ]
        rows.append([*names, *pair.miss_counts.tolist(), *as_cells(np.array(figures))])
    count_fields = dict.fromkeys(("miss_both", "miss_first", "miss_other", "miss_none"), int)
    figure_fields = dict.fromkeys(
        ("fisher_p", "dependence", "dep_low", "dep_high", "or_p_d", "or_p_fa", "ind_p_d", "ind_p_fa"), float
    )
    return Table(new_fields(first=str, other=str, **count_fields, **figure_fields), rows)


def _outcome_cells(matrix: ConfusionMatrix) -> list:
    """Return the four counts, the detection rate with its 95% interval, and the false alarm rate."""
    interval = RatePosterior(matrix.found + matrix.missed, matrix.found).shortest_interval(0.95)
    return [*matrix, *as_cells(np.array([matrix.detection_rate, *interval, matrix.false_alarm_rate]))]


def _describe_rule(rule: Bools, table: TrialTable) -> str:
    """Name a rule as one method, or any or all of them. Failing that, list the methods in each of its patterns."""
    method_rules = table.trial.method_rules
    named_rules = {tr("any"): method_rules.any(axis=0), tr("all"): method_rules.all(axis=0)}
    named_rules |= dict(zip(table.method_names, method_rules, strict=True))
    name = next((name for name, named_rule in named_rules.items() if (named_rule == rule).all()), None)
    if name:
        return name
    method_names = np.array(table.method_names, object)
    only = tr("only {methods}")
    return "; ".join(
        tr("all") if gave_alarm.all() else only.format(methods=" + ".join(method_names[gave_alarm]))
        for gave_alarm in method_rules.T[rule][::-1]
    )

"""The warnings and summary sentences of an assessment, which the log, the report and the dock share."""

import numpy as np

from ...core.hunting.parameters import CELLS_PER_KM2
from ...core.messages import Message
from ...workflows.hunting.contact_warnings import duplicate_warnings, missing_charge_warnings
from ...workflows.hunting.evidence_layer import MergedEvidence
from ...workflows.hunting.remaining import HuntResult
from ..numbers import amount, percent


def hunt_warnings(hunt: HuntResult) -> list[Message]:
    """Return the reasons to doubt an assessment's figures, the gravest first."""
    assessment = hunt.assessment
    survey = hunt.assessment.survey
    flagged = hunt.flag_masks()
    found = int(hunt.sites.inside.sum())
    messages = []
    if hunt.has_too_few_contacts:
        messages.append(
            Message(
                "Far fewer contacts than p_FA predicts: {found} in the area, where false alarms alone should give "
                "about {expected}. The contact list may be incomplete, or p_FA wrong. These figures may understate "
                "the mines.",
                found=found,
                expected=amount(survey.expected_false_alarms),
            )
        )
    if assessment.density_too_low:
        messages.append(
            Message(
                "The evidence favours a density above the {density:g} mines per km² that was set. These figures "
                "understate the mines unless that setting is certain.",
                density=assessment.bound_or_known_density,
            )
        )
    if contacts := hunt.contacts:
        messages += duplicate_warnings(contacts.names, contacts.table.earth_centred, contacts.sources)
        messages += missing_charge_warnings(contacts.evidence)
    if not survey.surveyed_cells:
        messages.append(
            Message("No part of the area has been surveyed. The figures rest on the prior, not on a search.")
        )
    if outside := np.count_nonzero(flagged["outside_area"]):
        messages.append(
            Message(
                "Contacts outside the area, and so left out of the totals: {count}. Identified mines among them that "
                "are not yet neutralised: {mines}.",
                count=outside,
                mines=len(hunt.live_mines(inside=False)),
            )
        )
    if raised := np.count_nonzero(flagged["unsurveyed"] | flagged["low_p_dc"]):
        messages.append(
            Message(
                "Contacts where p_DC is missing or low: {count}. They were seen, so their p_DC was raised to at least "
                "half the survey's mean.",
                count=raised,
            )
        )
    if cluttered := np.count_nonzero(flagged["high_p_fa"]):
        messages.append(
            Message(
                "Contacts where p_FA is as high as p_DC: {count}. The sonar tells nothing there, so even an identified "
                "mine scores low. Check p_FA.",
                count=cluttered,
            )
        )
    if hunt.share_without_p_fa:
        messages.append(
            Message(
                "p_FA is missing over {share} of the surveyed water. The survey's mean stands in for it.",
                share=percent(hunt.share_without_p_fa),
            )
        )
    return messages


def hunt_summary(hunt: HuntResult) -> list[Message]:
    """Return the results in sentences: mines remaining, live mines, any unsurveyed water, and the density."""
    assessment = hunt.assessment
    survey = hunt.assessment.survey
    mines = hunt.live_mines()
    low, high = assessment.remaining.interval
    messages = [
        Message(
            "Mines expected to remain: {mean} (95% interval {low:,} to {high:,}). The chance that none remains is "
            "{clear}.",
            mean=amount(assessment.remaining.mean),
            low=low,
            high=high,
            clear=percent(assessment.remaining.p_zero),
        ),
        Message(
            "Identified mines not yet neutralised: {count}, of which {attacked} attacked with no sign of success.",
            count=len(mines),
            attacked=sum(record.took_place("charge") for record in mines),
        ),
    ]
    if survey.unsurveyed_cells:
        messages.append(
            Message(
                "Not surveyed: {area} km², or {share} of the area. The total includes {like_rest} mines there, at the "
                "density of the surveyed part. At the prior's mean density it would be {by_prior}.",
                area=amount(survey.unsurveyed_cells / CELLS_PER_KM2),
                share=percent(survey.unsurveyed_share),
                like_rest=amount(assessment.expected_in_unsurveyed),
                by_prior=amount(assessment.expected_in_unsurveyed_by_prior),
            )
        )
    density = amount(assessment.density.moment(1))
    if assessment.bound is None:
        return [*messages, Message("The density was taken as known: {density} mines per km².", density=density)]
    estimate = Message(
        "Estimated density: {density} mines per km², from a prior that is uniform up to a bound of {bound}.",
        density=density,
        bound=amount(assessment.bound),
    )
    return [*messages, estimate]


def merge_summary(merged: MergedEvidence) -> Message:
    """Return the line of the log that says how many reports became how many contacts."""
    contacts = len(merged.table.rows)
    return Message("Reports read: {reports}. Contacts: {contacts}.", reports=merged.reports, contacts=contacts)

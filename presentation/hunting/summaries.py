"""What a reader must be told about an assessment. The log and the report say the same."""

import numpy as np

from ...core.arrays import Bools
from ...core.hunting.assessment import p_so_few_contacts
from ...core.hunting.evidence import Evidence, Status
from ...core.hunting.parameters import CELLS_PER_KM2
from ...core.messages import Message
from ...workflows.hunting.contact_warnings import duplicate_warnings, unfired_warnings
from ...workflows.hunting.remaining import Hunt
from ..numbers import amount, percent

_IMPLAUSIBLE = 0.001


def flags(hunt: Hunt) -> dict[str, Bools]:
    """For each flag, the contacts that carry it."""
    sites = hunt.sites
    surveyed = sites.inside & (sites.p_dc > 0)
    cluttered = sites.p_fa >= hunt.cells.p_dc
    return {
        "outside_area": ~sites.inside,
        "unsurveyed": sites.inside & ~surveyed,
        "high_p_fa": surveyed & cluttered,
        "low_p_dc": surveyed & ~cluttered & (hunt.cells.p_dc > sites.p_dc),
    }


def live_mines(hunt: Hunt, inside: bool = True) -> list[Evidence]:
    """The identified mines that are not yet neutralised, in the area or outside it."""
    records = zip(hunt.contacts.evidence if hunt.contacts else [], hunt.sites.inside, strict=True)
    return [record for record, within in records if within == inside and record.status is Status.MINE]


def warnings(hunt: Hunt) -> list[Message]:
    """Reasons to doubt the figures, the gravest first."""
    assessment = hunt.assessment
    survey = hunt.assessment.survey
    flagged = flags(hunt)
    found = int(hunt.sites.inside.sum())
    messages = []
    if p_so_few_contacts(found, survey) < _IMPLAUSIBLE:
        messages.append(
            Message(
                "Far fewer contacts than p_FA predicts: {found} in the area, where false alarms alone should give "
                "about {expected}. The contact list may be incomplete, or p_FA wrong. These figures may understate "
                "the mines.",
                found=found,
                expected=amount(survey.p_fa),
            )
        )
    if assessment.density_too_low:
        messages.append(
            Message(
                "The evidence favours a density above the {density:g} mines per km² that was set. These figures "
                "understate the mines unless that setting is certain.",
                density=assessment.bound or assessment.density.moment(1),
            )
        )
    if contacts := hunt.contacts:
        messages += duplicate_warnings(contacts.names, contacts.table.earth_centred, contacts.sources)
        messages += unfired_warnings(contacts.evidence)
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
                mines=len(live_mines(hunt, inside=False)),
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


def summary(hunt: Hunt) -> list[Message]:
    """The results in sentences."""
    assessment = hunt.assessment
    survey = hunt.assessment.survey
    mines = live_mines(hunt)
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
            attacked=sum(record.done("charge") for record in mines),
        ),
    ]
    if survey.unsurveyed_cells:
        messages.append(
            Message(
                "Not surveyed: {area} km², or {share} of the area. The total includes {like_rest} mines there, at the "
                "density of the surveyed part. At the prior's mean density it would be {by_prior}.",
                area=amount(survey.unsurveyed_cells / CELLS_PER_KM2),
                share=percent(survey.unsurveyed_share),
                like_rest=amount(assessment.in_unsurveyed),
                by_prior=amount(assessment.in_unsurveyed_by_prior),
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

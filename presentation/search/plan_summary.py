"""The sentences that say what a search plan promises, for the log and the report."""

from ...core.messages import Message
from ...workflows.search.plan import SearchPlan
from ..numbers import amount, percent

#: A plan that uses less than this share of its budget says so.
_LEAST_SHARE_USED = 0.9


def plan_summary(plan: SearchPlan) -> Message:
    """Say what the boxes are expected to find, against an even search, or that nothing is left to gain."""
    if plan.is_exhausted:
        return _exhausted_summary(plan)
    figures = {
        "boxes": len(plan.boxes),
        "hours": amount(plan.hours),
        "success": percent(plan.success),
        "even": percent(float(plan.even_success(plan.hours))),
    }
    if plan.request.layers.is_mine_map:
        return Message(
            "Boxes: {boxes}, in {hours} hours. They are expected to find {found} of the {total} undiscovered mines, or "
            "{success}. An even search for as long would find {even}.",
            found=amount(plan.gain),
            total=amount(plan.gain_grid.total_to_find),
            **figures,
        )
    return Message(
        "Boxes: {boxes}, in {hours} hours. The chance that they find the object is {success}. An even search for as "
        "long would have {even}.",
        **figures,
    )


def _exhausted_summary(plan: SearchPlan) -> Message:
    """Say that no track would gain. The area is called done only if all of it has been surveyed."""
    total = amount(plan.gain_grid.total_to_find)
    if plan.gain_grid.unsurveyed_share:
        return Message("No track would add anything. Undiscovered mines still expected: {total}.", total=total)
    return Message(
        "The area is done for this sonar: no track would add to the p_DC achieved. That does not make it clear. "
        "Undiscovered mines still expected: {total}. Only a better sonar, or one that misses other mines, can gain.",
        total=total,
    )


def plan_notes(plan: SearchPlan) -> list[Message]:
    """Note the allowance for buried objects, if there is one."""
    if not plan.gain_grid.buried_share:
        return []
    share = percent(plan.gain_grid.buried_share)
    return [Message("The plan allows for {share} of all objects that no sonar can find.", share=share)]


def plan_warnings(plan: SearchPlan) -> list[Message]:
    """Warn of unsurveyed water that no track can reach, of a plan without boxes, or of hours left unused."""
    if plan.is_exhausted:
        if not plan.gain_grid.unsurveyed_share:
            return []
        unreached = Message(
            "{share} of the map is still not surveyed, and no track can cover it. Check the detection and cost "
            "rasters there, and that the water is not too narrow for the swath.",
            share=percent(plan.gain_grid.unsurveyed_share),
        )
        return [unreached]
    if not plan.boxes:
        return [
            Message("The budget, or the water, is too small for a single box. Raise the budget, or narrow the spacing.")
        ]
    budget_h = plan.request.budget_h
    unspent = Message(
        "The boxes take only {used} of the {budget} hours. No further box that would find anything fits in the rest.",
        used=amount(plan.hours),
        budget=amount(budget_h),
    )
    return [unspent] if plan.hours < _LEAST_SHARE_USED * budget_h else []

"""The notes on combined surveys."""

from ...core.messages import Message
from ...workflows.survey.combined_surveys import CombinedSurveys
from ..numbers import percent


def combined_survey_notes(result: CombinedSurveys) -> list[Message]:
    """Note the allowance for buried mines, if there is one."""
    if not result.buried_share:
        return []
    share = percent(result.buried_share)
    return [Message("The result allows, once, for {share} of mines that no sonar can find.", share=share)]

"""Telling the methods of a trial from its other columns of yes and no.

A column such as "Buried" or "Confirmed" would seem to find mines if it were taken for a method.
"""

import re

from ...core.messages import UserError
from ...core.words import phrase_of

#: Whole headings, as `simplified` gives them, that describe the cell or its mine. Such a column is left aside.
CONDITION_HEADING = re.compile(
    r"(is)?(buried|surfacelaid|armed|fu[sz]ed|inert|wet|dry|flooded|vegetat(ed|ion)|slope|"
    r"checked|verified|confirmed|tested|valid|done|completed?|cleared|recovered)"
)

# These patterns apply to text as `phrase_of` gives it: lower case, without accents or punctuation.
_METHOD = (
    r"(method|system|sensor|(metal)?detector|search|survey|sweep|pass|run|look|team|operator|obs|observer|diver|"
    r"deminer|manual|visual|prodding|prodder|rake|dog|mdd|rat|flail|tiller|roller|machine|mechanical|md|emi|gpr|radar|"
    r"magnetometer|infrared|ir|thermal|camera|drone|uav|lidar|sonar|sas|sss|auv|rov|atr|"
    r"metodo|equipo|perro|buzo|метод|собака|команда|детектор|трал)s?"
)
#: What may follow a method's name and leave it one: a number, a letter, a frequency, or a word for its alarms.
_QUALIFIER = (
    r"(\w|\w*\d\w*|[hl]f|[km]?hz|yes|no|si|hit|miss|alarms?|alert|indication|detect\w*|found|result|"
    r"clearance|demining|inspection|de metales)"
)
_NAMED_LIKE_A_METHOD = re.compile(rf"\b{_METHOD}\d*( {_QUALIFIER})*$|^\w( ?\d+| \w)?$")
#: Words that make a heading tell of something other than alarms, even beside the name of a method.
_NOT_ABOUT_ALARMS = re.compile(
    r"\b(laid|placed|emplaced|planted|buried|confirmed|verified|checked|recovered|missed|truth|available|"
    r"(colocad|sembrad|enterrad|confirmad)[ao]|(встановлен|підтверджен)\w+)\b"
)
#: A preposition, as in "Visible to camera", makes a heading a condition. "Found by dog" is a method all the same.
_PREPOSITION = re.compile(
    r"(?<!found )(?<!detected )(?<!detectada )(?<!detectado )\b(by|to|for|from|in|on|of|near|por) "
)


def refuse_unclear_methods(headings: list[str]) -> None:
    """Raise `UserError` if one of these columns, which the user did not choose, may be no method.

    A trial needs two methods, so two columns may have almost any names. Of more, each must be named like a method, or
    be numbered along with another.
    """
    phrases = [phrase_of(heading) for heading in headings]
    # A stem is a heading without its closing number or letter, so "Lane 1" and "Lane 2" share theirs.
    stems = [re.sub(r" ?\d+$| \w$", "", phrase) for phrase in phrases]
    for heading, phrase, stem in zip(headings, phrases, stems, strict=True):
        is_named = _NAMED_LIKE_A_METHOD.search(phrase) and not _PREPOSITION.search(phrase)
        is_clear = len(headings) == 2 or stems.count(stem) > 1 or is_named
        if not is_clear or _NOT_ABOUT_ALARMS.search(phrase):
            raise UserError(
                "'{column}' holds yes and no, but may not be a method. Name the methods in METHOD_FIELDS, from: "
                "{columns}.",
                column=heading,
                columns=", ".join(headings),
            )

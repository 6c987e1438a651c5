"""Which columns of a contact list hold its names and its evidence."""

import re
from collections.abc import Collection, Mapping, Sequence

from ...core.hunting.evidence import EVIDENCE_FIELDS
from ...core.messages import UserError
from ...core.words import phrase_of
from ...gis.table.headings import simplified_heading

#: A column whose heading starts so is never evidence. Outputs mark the columns that were ignored with it.
IGNORED_PREFIX = "ignored_"

#: The headings of each field: ours, the paper's node, and their everyday spellings.
_HEADINGS = {
    "id_result": ("id result", "identification result"),
    "charge": ("charge", "place charge", "charge fired"),
    "watching": ("watching",),
    "explosion": ("explosion", "detect explosion", "explosion detected"),
    "verified": ("verified", "verify", "verify neutralization", "verify neutralisation"),
    "intact": ("intact", "see intact mine", "see intact", "seen intact"),
    "again": ("again", "neutralize again", "neutralise again"),
}
#: Headings that are tried if none of those is there: the labels of the evidence form in each shipped language, and
#: short forms.
_FALLBACK_HEADINGS = {
    "id_result": ("identification", "identificación", "ідентифікація", "результат ідентифікації"),
    "charge": ("carga detonada", "carga", "заряд підірвано", "заряд"),
    "watching": ("watching for the explosion", "con observación de la explosión", "спостереження за вибухом"),
    "explosion": ("explosión detectada", "вибух зафіксовано", "вибух"),
    "verified": ("verified afterwards", "verificado después", "verificado", "згодом перевірено", "перевірено"),
    "intact": ("mine seen intact", "still intact", "mina vista intacta", "intacta", "міну бачили цілою"),
    "again": ("second charge fired", "segunda carga detonada", "другий заряд підірвано"),
}
#: The headings of a contact's name, in order of preference.
_NAME_HEADINGS = (
    "name", "contact id", "contact name", "contact", "id", "target", "label", "target name", "target id",
    "nombre", "contacto", "назва", "контакт",
)  # fmt: skip

#: A remark such as that in "Charge (y/n)". Any other, as in "Charge (kg)", changes the meaning.
_YES_NO_REMARK = re.compile(
    r"[(\[]\s*(y|yes|t|true|1|s[ií]?|так|n|no|0|mine)\s*(/|,|or)\s*(n|no|f|false|0|ні|y|yes|1|nombo)\W*[)\]]",
    re.IGNORECASE,
)
_SHAPEFILE_NAME_LENGTH = 10


def find_columns(
    table: str, headings: Sequence[str], chosen: Mapping[str, str], ignored: Collection[int]
) -> dict[str, int]:
    """Return the column index of "name" and of each evidence field, for those that the list has.

    The headings in `chosen`, which the user gave, come first. Other fields are found by their usual headings, among the
    columns that are not `ignored`. Raises `UserError`, naming the `table`, if several columns could hold one field.
    """
    names = [simplified_heading(heading) for heading in headings]
    columns = {}
    for key, heading in chosen.items():
        if heading in headings:
            columns[key] = headings.index(heading)
        elif heading and simplified_heading(heading) in names:
            columns[key] = names.index(simplified_heading(heading))
    unclaimed = [index for index in range(len(headings)) if index not in columns.values() and index not in ignored]

    for field in EVIDENCE_FIELDS:
        if field in columns:
            continue
        found = [index for index in unclaimed if _matches_heading(headings[index], _HEADINGS[field])]
        found = found or [
            index
            for index in unclaimed
            if _heading_key(headings[index]) in map(_heading_key, _FALLBACK_HEADINGS[field])
        ]
        if len(found) > 1:
            raise UserError(
                "In '{table}', several columns could hold '{field}': {columns}. Put '{prefix}' before the heading of "
                "all but one.",
                table=table,
                field=field,
                columns=", ".join(headings[index] for index in found),
                prefix=IGNORED_PREFIX,
            )
        if found:
            columns[field] = found[0]
    if "name" not in columns:
        found = [
            index
            for name in _NAME_HEADINGS
            for index in unclaimed
            if _heading_key(headings[index]) == _heading_key(name)
        ]
        if found:
            columns["name"] = found[0]
    return columns


def ignored_columns(headings: Sequence[str], named: Collection[str]) -> frozenset[int]:
    """Return the indexes of the columns that are no evidence: those `named` by the user, and those with the prefix."""
    names = set(map(simplified_heading, named))
    return frozenset(
        index
        for index, heading in enumerate(headings)
        if simplified_heading(heading) in names or heading.casefold().startswith(IGNORED_PREFIX)
    )


def _heading_key(heading: str) -> str:
    """Reduce a heading to what is compared: no case, accents, punctuation, spaces, or remark such as "(y/n)"."""
    return phrase_of(_YES_NO_REMARK.sub("", heading)).replace(" ", "")


def _matches_heading(heading: str, known: tuple[str, ...]) -> bool:
    """Whether a heading is one of those known, or a shapefile's truncation of one to ten characters.

    "Neutralize" and "Explosion_" do not count as truncations, since they could have gone on in any way.
    """
    key = _heading_key(heading)
    if len(heading) != _SHAPEFILE_NAME_LENGTH or len(key) <= 6:
        return key in map(_heading_key, known)
    if key.startswith("neutrali") or (key == "explosion" and not heading.endswith("?")):
        return False
    return any(name.startswith(key) for name in map(_heading_key, known))

"""Reading a remaining-mine map back, with its contacts set apart from the background of undetected mines."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...core.arrays import Bools, Floats
from ...core.hunting.evidence import MAX_CONTACTS, Evidence, Status
from ...core.hunting.merging import reference_risk
from ...core.hunting.survey_sums import is_unsurveyed
from ...core.messages import UserError
from ...core.routes.known_contacts import enlarged_pixel_risks, remove_known_contacts
from ...core.routes.risk import RiskTile
from ...gis.crs import FILE_ROUNDING_M, Crs
from ...gis.grid import Window
from ...gis.ground_grid import GroundGrid
from ...gis.places import Places
from ...gis.raster.reader import Raster
from ...gis.raster.sampling import values_at
from ...gis.raster.value_checks import probabilities
from ...gis.table.columns import as_column
from ...gis.table.reader import PointTable, TableOptions, read_points
from ...gis.vector.reader import VectorSource, as_text
from ...gis.vector.shapes import field_index
from ..hunting.contact_lists import ContactList, ContactOptions, read_contacts
from ..hunting.remaining import P_DC_BAND, HuntResult
from ..quantities import Quantity, band_holding, pixel_area_ratio, quantity_of, require_quantity

#: Pixels that have grown by less than this are those that the map was made with.
_SAME_SIZE_GROWTH = 1.01
#: A map predates a contact's evidence if the contact's pixel holds less than this share of its reference risk.
#: Clutter makes the risk of a MILCO vary far more than that of a mine.
_LEAST_SHARE_OF_MINE = 0.5
_LEAST_SHARE_OF_MILCO = 0.005


@dataclass(frozen=True)
class KnownContacts:
    """The contacts that go with a remaining-mine map. Each list and array has an entry for each contact."""

    names: list[str]
    statuses: list[Status]
    risks: Floats  # the probability that a mine remains; NaN where the layer does not say
    reference_risks: Floats  # that probability under the paper's figures, for a mine or a MILCO; otherwise 0
    positions: Floats  # (contacts, 2) x and y in `crs`
    crs: Crs

    @classmethod
    def of(cls, hunt: HuntResult) -> "KnownContacts | None":
        """Return the contacts of an assessed hunt, or None if it had no contact list."""
        if (contacts := hunt.contacts) is None:
            return None
        table = contacts.table
        statuses = [record.status for record in contacts.evidence]
        positions = np.column_stack([table.x, table.y])
        return cls(
            contacts.names,
            statuses,
            hunt.assessment.p_remain,
            _reference_risks(contacts.evidence, statuses),
            positions,
            table.crs,
        )

    @classmethod
    def read(cls, source: VectorSource, options: TableOptions) -> "KnownContacts":
        """Read the contacts that 'Map remaining mines' wrote, or an evidence layer, which has no risks.

        A contact is a live mine if either its status or its evidence says so. Raises `UserError` if a filter hides
        contacts, or if the risks are no probabilities or do not fit the evidence.
        """
        table = read_points(source, options, MAX_CONTACTS)
        status_by_word = {status.value: status for status in Status}
        stated = [status_by_word.get(as_text(cell).casefold()) for cell in _cells(table, "status")]
        contacts = read_contacts(source, ContactOptions(options), has_own_status=all(stated))
        if len(contacts.hidden[0]):
            raise UserError("A selection or filter on '{layer}' hides contacts. Use the whole layer.", layer=table.name)
        risks = as_column(_cells(table, "p_remain"), "p_remain")
        if not isinstance(risks, np.ndarray) or ((risks < 0) | (risks > 1)).any():
            raise UserError("The column 'p_remain' of '{layer}' must hold probabilities from 0 to 1.", layer=table.name)
        _require_current_risks(contacts, risks)
        statuses = [
            record.status if record.status is Status.MINE or stated_status is None else stated_status
            for record, stated_status in zip(contacts.evidence, stated, strict=True)
        ]
        # A contact that has been found to be a mine since its row was written has outgrown its figure.
        outdated = [stated_status not in (None, status) for stated_status, status in zip(stated, statuses, strict=True)]
        risks = np.where(outdated, np.nan, risks)
        positions = np.column_stack([table.x, table.y])
        return cls(contacts.names, statuses, risks, _reference_risks(contacts.evidence, statuses), positions, table.crs)


def _cells(table: PointTable, heading: str) -> list[Any]:
    """Return the cells of a column, or None for each row if the table lacks it."""
    column = field_index(table.fields, heading)
    return [None if column is None else row.values[column] for row in table.rows]


def _reference_risks(evidence: Sequence[Evidence], statuses: Sequence[Status]) -> Floats:
    """Return `KnownContacts.reference_risks`. A status "mine" that the evidence lacks counts as an identification."""
    risks = np.zeros(len(statuses))
    for index, (record, status) in enumerate(zip(evidence, statuses, strict=True)):
        if status in (Status.MINE, Status.MILCO):
            is_unexplained = status is Status.MINE and record.status is not Status.MINE
            risks[index] = reference_risk(Evidence("mine") if is_unexplained else record)
    return risks


def _require_current_risks(contacts: ContactList, p_remain: Floats) -> None:
    """Refuse risks that credit an attack where the evidence has no charge, as those of release 1.0.0 could."""
    column = field_index(contacts.table.fields, "p_mine")
    if column is None:
        return
    p_mine = as_column([row.values[column] for row in contacts.table.rows], "p_mine")
    if not isinstance(p_mine, np.ndarray):
        return
    for name, record, is_credited in zip(contacts.names, contacts.evidence, p_remain < 0.99 * p_mine, strict=True):
        if is_credited and record.has_steps_without_charge:
            raise UserError(
                "In '{layer}', the risk of '{name}' is that of an attacked mine, but no column 'charge' or 'explosion' "
                "says that a charge was fired. Record it there if one was, and make the map again.",
                layer=contacts.table.name,
                name=name,
            )


def remaining_mines_band(raster: Raster) -> Raster:
    """Return the band of a raster's file that is labelled as remaining mines, or else the raster as it is."""
    return band_holding(raster, Quantity.REMAINING_MINES) or raster


def _p_dc_band(mines: Raster) -> Raster | None:
    """Return the band of p_DC that goes with a map. Only a map that is not labelled as one of ours may lack it."""
    if labelled := band_holding(mines, Quantity.P_DC):
        return labelled
    second = mines.band_labels().get(P_DC_BAND)
    labels_every_band = mines.label.pixel_m2 is not None  # release 1.0.0 labelled only the first, and without this
    if second and second.quantity is None and not labels_every_band:
        p_dc = mines.other_band(P_DC_BAND)
        require_quantity(p_dc, [Quantity.P_DC], "p_DC")
        return p_dc
    if quantity_of(mines) is Quantity.REMAINING_MINES:
        raise UserError(
            "Layer '{layer}' is a remaining-mine map that has lost the band which tells surveyed from unsurveyed "
            "water. Give the whole map from 'Map remaining mines'.",
            layer=mines.name,
        )
    return None


class RiskMap:
    """A remaining-mine map with its contacts, served window by window. Threads may share an instance.

    Raises `UserError` if one of our maps has lost its band of p_DC, or if all the contacts lie off the map.
    """

    def __init__(self, raster: Raster, contacts: KnownContacts | None) -> None:
        self.raster = raster
        self.grid = raster.grid
        self.ground = GroundGrid(raster.grid)
        #: The band of the probability of detection and classification, if the map has one.
        self.p_dc = _p_dc_band(raster)
        self._covered = band_holding(raster, Quantity.COVERED)
        self._knows_every_contact = contacts is not None and bool(np.isfinite(contacts.risks).all())
        if contacts is None:
            contacts = KnownContacts([], [], np.empty(0), np.empty(0), np.empty((0, 2)), self.grid.crs)
        self.contacts = contacts
        #: Whether contacts are given, each with its own risk. Otherwise they are known only by their pixels.
        self.has_contacts = self._knows_every_contact and len(contacts.risks) > 0
        x, y = contacts.positions.T
        #: The contacts' positions in metres in `ground.plane`, and as columns and rows. Both are shaped (contacts, 2).
        self.points = contacts.crs.convert(contacts.positions, self.ground.plane)
        self.pixels = np.column_stack(self.grid.to_pixels(x, y, contacts.crs))
        self._rounding_px = min(FILE_ROUNDING_M / self.grid.pixel_size_m2**0.5, 0.25)
        if len(x) and not self.grid.window.holds(*self.pixels.T).any():
            raise UserError("All the contacts lie off the map. Check their CRS ({crs}).", crs=contacts.crs.label)
        #: Whether each contact is an identified mine that has not been neutralised.
        self.is_live_mine = np.array([status is Status.MINE for status in contacts.statuses], bool)
        #: The probability that a mine remains at each contact. It is never NaN.
        self.risks = contacts.risks.copy()
        #: Whether each contact counts at its own position, and not as part of its pixel.
        self.is_separate = np.isfinite(contacts.risks)
        if not self.is_separate.all():
            self._fill_missing_risks(~self.is_separate)

    def _fill_missing_risks(self, is_missing: Bools) -> None:
        """Give each contact that has no risk of its own that of its pixel, of which it then stays a part.

        A contact where the map has no value is taken for a certain mine. One whose pixel is far too low for its status
        must be newer than the map, and gets its reference risk. Both count separately.
        """
        contacts = self.contacts
        x, y = contacts.positions[is_missing].T
        self.risks[is_missing] = values_at(self.raster, Places(x, y, contacts.crs))
        self.is_separate |= np.isnan(self.risks)
        self.risks = np.nan_to_num(self.risks, nan=1).clip(0, 1)
        least_shares = np.where(self.is_live_mine, _LEAST_SHARE_OF_MINE, _LEAST_SHARE_OF_MILCO)
        unknown_to_map = is_missing & (self.risks < least_shares * contacts.reference_risks)
        self.risks[unknown_to_map] = contacts.reference_risks[unknown_to_map]
        self.is_separate |= unknown_to_map

    def require_every_contact(self) -> None:
        """Raise `UserError` if the map has been resampled, which can lose a contact, and the contacts are not given."""
        made_on = self.raster.label.lattice
        if made_on not in (None, self.grid.lattice) and not self._knows_every_contact:
            raise UserError(
                "Layer '{layer}' has been resampled or reprojected, which can drop or blur the pixel of a mine. Give "
                "the original map, which may have any CRS, or add the contacts from 'Map remaining mines' (CONTACTS).",
                layer=self.raster.name,
            )

    def background_risk(self, window: Window) -> Floats:
        """Return each pixel's probability of a mine other than at the separate contacts, or NaN where unknown."""
        # A file rounds positions, so a contact near a pixel's edge may belong to either side.
        lows = self.pixels - self._rounding_px
        highs = self.pixels + self._rounding_px
        corner = np.array(window[:2])
        in_window = self.is_separate & ((highs >= corner) & (lows < corner + window[2:])).all(axis=1)
        lows = np.floor(lows[in_window]).astype(np.int64)
        highs = np.floor(highs[in_window]).astype(np.int64)
        needed_pixels = np.vstack([lows, highs, corner, corner + window[2:] - 1])
        wider = Window.around(*(needed_pixels + 0.5).T)
        risks = probabilities(self.raster, wider, self.raster.read(wider))
        if in_window.any():
            remove_known_contacts(risks, lows - wider[:2], highs - wider[:2], self.risks[in_window])
        growth = pixel_area_ratio(self.raster)
        if growth > _SAME_SIZE_GROWTH:  # resampling has enlarged the pixels, but not their values
            risks = enlarged_pixel_risks(risks, growth)
        return np.ascontiguousarray(risks[window.within(wider)])

    def achieved_p_dc(self, window: Window) -> Floats | None:
        """Return the p_DC achieved in each pixel, with 0 for NoData, or None if the map has no such band."""
        return np.fmax(probabilities(self.p_dc, window, self.p_dc.read(window)), 0) if self.p_dc else None

    def unsurveyed(self, window: Window, p_dc: Floats | None) -> Bools:
        """Return a mask of the pixels of which any part has not been surveyed. `p_dc` is from `achieved_p_dc`."""
        if p_dc is None:
            return np.zeros(window.shape, bool)
        return is_unsurveyed(p_dc, self._covered.read(window) if self._covered else None)

    def tile(self, window: Window) -> RiskTile:
        """Read all that the risk of a route needs of a window."""
        risks = self.background_risk(window)
        p_dc = self.achieved_p_dc(window)
        return RiskTile(window[:2], self.ground.sides_m(window), risks, p_dc, self.unsurveyed(window, p_dc))

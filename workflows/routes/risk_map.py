"""A remaining-mine map read back, with its contacts set apart from the seabed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...core.arrays import Bools, Floats
from ...core.hunting.evidence import MAX_CONTACTS, Evidence, Status
from ...core.hunting.merging import usual_risk
from ...core.hunting.survey_sums import is_unsurveyed
from ...core.messages import UserError
from ...core.routes.known_contacts import take_out
from ...gis.crs import FILE_ROUNDING_M, Crs
from ...gis.grid import Window
from ...gis.ground_grid import GroundGrid
from ...gis.places import Places
from ...gis.raster.reader import Raster
from ...gis.raster.sampling import values_at
from ...gis.raster.value_checks import probabilities
from ...gis.table.columns import as_column
from ...gis.table.reader import TableOptions, read_points
from ...gis.vector.reader import VectorSource, as_text
from ...gis.vector.shapes import field_index
from ..hunting.contact_lists import ContactList, ContactOptions, read_contacts
from ..hunting.remaining import P_DC_BAND, Hunt
from ..quantities import Quantity, band_holding, pixel_growth, quantity_of, require_quantity

#: Pixels that have grown by less than this are those that the map was made with.
_SAME_SIZE = 1.01
#: A map does not know a contact as it is now if its pixel holds under this share of the contact's usual risk.
#: Clutter makes the risk of a MILCO vary far more than that of a mine.
_LEAST_SHARE_OF_MINE = 0.5
_LEAST_SHARE_OF_MILCO = 0.005


@dataclass(frozen=True)
class KnownContacts:
    names: list[str]
    statuses: list[Status]
    risks: Floats  # the chance that a mine remains; NaN where the layer does not say
    usual_risks: Floats  # that chance under the paper's figures, for a mine or a MILCO; 0 for other contacts
    positions: Floats
    crs: Crs

    @classmethod
    def of(cls, hunt: Hunt) -> "KnownContacts | None":
        if (contacts := hunt.contacts) is None:
            return None
        table = contacts.table
        statuses = [record.status for record in contacts.evidence]
        positions = np.column_stack([table.x, table.y])
        return cls(
            contacts.names,
            statuses,
            hunt.assessment.p_remain,
            _usual_risks(contacts.evidence, statuses),
            positions,
            table.crs,
        )

    @classmethod
    def read(cls, source: VectorSource, options: TableOptions) -> "KnownContacts":
        """The contacts of `mineremaining`, or an evidence layer. Either a status or evidence can make a mine."""
        table = read_points(source, options, MAX_CONTACTS)
        words = {status.value: status for status in Status}
        status, risk = (field_index(table.fields, name) for name in ("status", "p_remain"))
        stated = [None if status is None else words.get(as_text(row.values[status]).casefold()) for row in table.rows]
        contacts = read_contacts(source, ContactOptions(options), identified=all(stated))
        if len(contacts.hidden[0]):
            raise UserError("A selection or filter on '{layer}' hides contacts. Use the whole layer.", layer=table.name)
        risks = as_column([None if risk is None else row.values[risk] for row in table.rows], "p_remain")
        if not isinstance(risks, np.ndarray) or ((risks < 0) | (risks > 1)).any():
            raise UserError("The column 'p_remain' of '{layer}' must hold probabilities from 0 to 1.", layer=table.name)
        _require_current_risks(contacts, risks)
        statuses = [
            record.status if record.status is Status.MINE or word is None else word
            for record, word in zip(contacts.evidence, stated, strict=True)
        ]
        # A contact that has been found to be a mine since its row was written has outgrown its figure.
        outdated = [word not in (None, status) for word, status in zip(stated, statuses, strict=True)]
        risks = np.where(outdated, np.nan, risks)
        positions = np.column_stack([table.x, table.y])
        return cls(contacts.names, statuses, risks, _usual_risks(contacts.evidence, statuses), positions, table.crs)


def _usual_risks(evidence: Sequence[Evidence], statuses: Sequence[Status]) -> Floats:
    """A status of "mine" that the evidence does not explain counts as an identification."""
    risks = np.zeros(len(statuses))
    for index, (record, status) in enumerate(zip(evidence, statuses, strict=True)):
        if status in (Status.MINE, Status.MILCO):
            is_unexplained = status is Status.MINE and record.status is not Status.MINE
            risks[index] = usual_risk(Evidence("mine") if is_unexplained else record)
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


def mine_band(raster: Raster) -> Raster:
    """The band of a file that says it holds remaining mines, wherever that is; or else the raster's own."""
    return band_holding(raster, Quantity.REMAINING_MINES) or raster


def _p_dc_band(mines: Raster) -> Raster | None:
    """The p_DC that goes with a map. Only a map that does not say what it is may lack one."""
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
    """Threads may share an instance."""

    def __init__(self, raster: Raster, contacts: KnownContacts | None) -> None:
        self.raster = raster
        self.grid = raster.grid
        self.ground = GroundGrid(raster.grid)
        self.p_dc = _p_dc_band(raster)
        self._covered = band_holding(raster, Quantity.COVERED)
        #: Whether contacts are given, each with its own figure. Otherwise they are known only by their pixels.
        self.has_contacts = bool(contacts and len(contacts.risks) and np.isfinite(contacts.risks).all())
        self._knows_every_contact = contacts is not None and bool(np.isfinite(contacts.risks).all())
        self.contacts = contacts = contacts or KnownContacts(
            [], [], np.empty(0), np.empty(0), np.empty((0, 2)), self.grid.crs
        )
        x, y = contacts.positions.T
        self.points = contacts.crs.convert(contacts.positions, self.ground.plane)
        self.pixels = np.column_stack(self.grid.to_pixels(x, y, contacts.crs))
        self._rounding = min(FILE_ROUNDING_M / self.grid.pixel_size_m2**0.5, 0.25)
        if len(x) and not self.grid.window.holds(*self.pixels.T).any():
            raise UserError("All the contacts lie off the map. Check their CRS ({crs}).", crs=contacts.crs.label)
        self.live = np.array([status is Status.MINE for status in contacts.statuses], bool)
        #: A contact without a figure of its own shows its pixel's, and stays part of that pixel.
        self.risks = contacts.risks.copy()
        self.apart = np.isfinite(contacts.risks)
        if (blank := ~self.apart).any():
            self.risks[blank] = values_at(raster, Places(x[blank], y[blank], contacts.crs))
            self.apart |= np.isnan(self.risks)  # off the map, where it is taken for the worst
            self.risks = np.nan_to_num(self.risks, nan=1).clip(0, 1)
            least_shares = np.where(self.live, _LEAST_SHARE_OF_MINE, _LEAST_SHARE_OF_MILCO)
            unknown_to_map = blank & (self.risks < least_shares * contacts.usual_risks)
            self.risks[unknown_to_map] = contacts.usual_risks[unknown_to_map]
            self.apart |= unknown_to_map

    def require_every_contact(self) -> None:
        """Refuse a map that a warp may have robbed of a contact's pixel, unless the contacts are given beside it."""
        made_on = self.raster.label.lattice
        if made_on not in (None, self.grid.lattice) and not self._knows_every_contact:
            raise UserError(
                "Layer '{layer}' has been resampled or reprojected, which can drop or blur the pixel of a mine. Give "
                "the original map, which may have any CRS, or add the contacts from 'Map remaining mines' (CONTACTS).",
                layer=self.raster.name,
            )

    def seabed(self, window: Window) -> Floats:
        """The chance of a mine in each pixel other than at the known contacts, or NaN."""
        lows = self.pixels - self._rounding
        highs = self.pixels + self._rounding
        corner = np.array(window[:2])
        held = self.apart & ((highs >= corner) & (lows < corner + window[2:])).all(axis=1)
        lows, highs = (np.floor(places[held]).astype(np.int64) for places in (lows, highs))
        wide = Window.around(*(np.vstack([lows, highs, corner, corner + window[2:] - 1]) + 0.5).T)
        chances = probabilities(self.raster, wide, self.raster.read(wide))
        if held.any():
            take_out(chances, lows - wide[:2], highs - wide[:2], self.risks[held])
        if (growth := pixel_growth(self.raster)) > _SAME_SIZE:  # a warp has enlarged the pixels, but not their chances
            with np.errstate(divide="ignore"):
                chances = -np.expm1(np.log1p(-chances) * growth)
        return np.ascontiguousarray(chances[window.within(wide)])

    def searched(self, window: Window) -> Floats | None:
        """The p_DC achieved, if the map says."""
        return np.fmax(probabilities(self.p_dc, window, self.p_dc.read(window)), 0) if self.p_dc else None

    def unsurveyed(self, window: Window, p_dc: Floats | None) -> Bools:
        """The pixels of which any part has not been surveyed, given what `searched` says of the window."""
        if p_dc is None:
            return np.zeros(window.shape, bool)
        return is_unsurveyed(p_dc, self._covered.read(window) if self._covered else None)

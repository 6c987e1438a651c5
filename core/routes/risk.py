"""The risk of a route: the probability that at least one remaining mine lies within the damage radius.

The risk is 1 − Π(1 − p · k) over pixels and contacts, where p is the probability of a mine and k the probability that
it lies in the corridor. Each pixel and contact counts once, however often the route passes it. The product is kept as a
sum of logarithms, to which each tile of the map adds a term.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np
import shapely

from ..arrays import Bools, Floats, Ints
from ..coverage import Coverage
from ..geometry import polygon_union, single_parts
from ..hunting.peaks import CONTACT_PIXEL_RISK, find_contact_peaks
from ..messages import UserError
from ..nearest import Points, Segments
from .corridor import Ship, blur_shares, p_in_corridor, position_error_kernel
from .cross_sections import CrossSections

_MAX_CORRIDOR_PIXELS = 2000
#: The corridor's round ends and bends have this many segments to a quarter circle.
_QUARTER_CIRCLE_SEGMENTS = 32


class PixelPlane(Protocol):
    """Converts between a map's columns and rows and a plane in metres. Positions are shaped (n, 2)."""

    def to_plane(self, pixels: Floats) -> Floats:
        """Convert columns and rows to metres."""

    def to_pixels(self, points: Floats) -> Floats:
        """Convert metres to columns and rows."""

    def shape_in_pixels(self, shape: shapely.Geometry) -> shapely.Geometry:
        """Convert a geometry in metres to columns and rows."""


@dataclass(frozen=True)
class RouteRisk:
    """The risk of one route, and what it passes."""

    risk: float  # the probability that at least one remaining mine lies within the damage radius
    length_m: float
    unknown_m: float  # the length along which NoData, or the map's edge, lies within the ship's margin
    unsurveyed_m: float  # the length along which unsurveyed water does
    distances_m: Floats  # (contacts,) from the route; infinite for a contact that has no place in the plane
    contact_risks: Floats  # (contacts,) the probability that each contact alone damages the ship
    mines: Ints  # the indexes of the contacts that are live mines within the ship's reach

    @property
    def is_lower_bound(self) -> bool:
        """Whether the true risk may be higher, since the route passes water that nobody has searched."""
        return self.unknown_m > 0 or self.unsurveyed_m > 0

    def cost(self, risk_per_km: float) -> float:
        """Return what the safest route minimises: −ln(1 − risk), plus `risk_per_km` for each kilometre."""
        with np.errstate(divide="ignore"):
            return -np.log1p(-self.risk) + risk_per_km * self.length_m / 1000


class RiskTile(NamedTuple):
    """A tile of a remaining-mine map. Its arrays are shaped (rows, columns)."""

    corner: tuple[int, int]  # its first column and row on the map
    sides_m: Floats  # (2,) the width and height of a pixel
    risks: Floats  # the probability of a mine other than at the separate contacts; NaN where unknown
    p_dc: Floats | None  # the probability of detection and classification, if the map has it
    unsurveyed: Bools


class TileScore(NamedTuple):
    """What one tile adds to a route's risk."""

    log_p_clear: float  # the log of the probability that none of its mines lies in the corridor
    #: The cross-sections that touch unknown water. It is None if none of that water is within the ship's margin, and
    #: empty if only a round end or the outside of a bend comes so near.
    unknown_sections: Ints | None
    unsurveyed_sections: Ints | None  # likewise for unsurveyed water


class RouteContacts(NamedTuple):
    """The contacts of a map, as a route's risk needs them."""

    points: Floats  # (contacts, 2) in the plane, in metres
    risks: Floats  # (contacts,) the probability that a mine remains
    is_separate: Bools  # whether the contact counts at its own position, and not as part of its pixel
    is_live_mine: Bools  # whether it is an identified mine that has not been neutralised


class RouteScorer:
    """Scores one route on a map, tile by tile. Threads may call `score_tile` at the same time.

    Parameters
    ----------
    route
        A line or several, in the plane, in metres.
    ship
        The damage radius and position error.
    plane
        How the map's pixels lie in that plane.
    map_size
        The map's width and height in pixels.
    sides_m
        The width and height of a pixel in the middle of the map.

    Raises
    ------
    UserError
        If the corridor is too many pixels wide.

    Examples
    --------
    A route runs along the middle row of a map of 1 m pixels, and its corridor is 1 m wide. It covers two pixels that
    each hold a mine with probability 0.005, so its risk is 1 − 0.995².

    >>> from types import SimpleNamespace
    >>> plane = SimpleNamespace(to_plane=np.asarray, to_pixels=np.asarray, shape_in_pixels=lambda shape: shape)
    >>> route = shapely.LineString([(1, 1.5), (5, 1.5)])
    >>> scorer = RouteScorer(route, Ship(radius_m=0.5, error_m=0), plane, (6, 3), np.ones(2))
    >>> risks = np.zeros((3, 6))
    >>> risks[:, 2:4] = 0.005
    >>> tile = RiskTile((0, 0), np.ones(2), risks, p_dc=None, unsurveyed=np.zeros((3, 6), bool))
    >>> no_contacts = RouteContacts(np.empty((0, 2)), np.empty(0), np.empty(0, bool), np.empty(0, bool))
    >>> round(scorer.total([scorer.score_tile(tile, has_contacts=False)], no_contacts).risk, 6)
    0.009975
    """

    def __init__(
        self, route: shapely.Geometry, ship: Ship, plane: PixelPlane, map_size: tuple[int, int], sides_m: Floats
    ) -> None:
        if ship.furthest_m > _MAX_CORRIDOR_PIXELS * sides_m.min():
            raise UserError(
                "The damage radius and position error reach over more than {limit:,} pixels. Use a coarser map.",
                limit=_MAX_CORRIDOR_PIXELS,
            )
        self._route = route
        self._ship = ship
        self._plane = plane
        self._map_size = map_size
        self._corridor = shapely.buffer(route, ship.radius_m, quad_segs=_QUARTER_CIRCLE_SEGMENTS)
        frame = shapely.box(0, 0, *map_size)
        widened_frame = frame.buffer(ship.furthest_m / sides_m.min() + 4, join_style="mitre")

        def in_pixels(shape: shapely.Geometry) -> shapely.Geometry:
            return shapely.make_valid(plane.shape_in_pixels(shape))

        def coverage_of(shape: shapely.Geometry) -> Coverage:
            return Coverage(polygon_union(np.array([shape.intersection(widened_frame)])))

        margin = in_pixels(shapely.buffer(route, ship.margin_m))
        self._corridor_coverage = coverage_of(in_pixels(self._corridor))
        self._margin_coverage = coverage_of(margin)
        self._margin_leaves_map = margin.difference(frame).area > 1e-6
        #: The part of the map, in pixels, that can add to the risk. Tiles outside it need no score.
        self.footprint = in_pixels(shapely.buffer(route, ship.furthest_m + 2 * sides_m.max())).intersection(frame)

        lines = single_parts(np.array([route]))[0]
        corners, line_numbers = shapely.get_coordinates(lines, return_index=True)
        self._sections = CrossSections(corners, line_numbers, ship.margin_m, sides_m.min(), plane.to_pixels)
        self._segments = Segments(np.ascontiguousarray(corners.T), line_numbers)

    def score_tile(self, tile: RiskTile, has_contacts: bool) -> TileScore:
        """Return a tile's part of the risk, and where the route passes its unknown and unsurveyed water.

        Unless the map's contacts are known and have been removed (`has_contacts`), every pixel above
        `CONTACT_PIXEL_RISK` may hold one. Otherwise only a pixel that still stands out may.
        """
        may_hold_contact = (
            find_contact_peaks(tile.risks, tile.p_dc) if has_contacts else tile.risks > CONTACT_PIXEL_RISK
        )
        shares = self._corridor_shares(tile, may_hold_contact)
        with np.errstate(divide="ignore"):
            log_p_clear = float(np.log1p(-np.fmax(tile.risks, 0) * shares).sum())

        unknown = np.isnan(tile.risks)
        unsurveyed = tile.unsurveyed & ~unknown
        if not unknown.any() and not unsurveyed.any():
            return TileScore(log_p_clear, None, None)
        height, width = tile.risks.shape
        in_margin = self._margin_coverage.shares(*tile.corner, width, height) > 0

        def sections_touching(mask: Bools) -> Ints | None:
            return self._sections.touching(mask, tile.corner) if (mask & in_margin).any() else None

        return TileScore(log_p_clear, sections_touching(unknown), sections_touching(unsurveyed))

    def total(self, scores: Iterable[TileScore], contacts: RouteContacts) -> RouteRisk:
        """Combine the scores of all the tiles that meet `footprint` with the contacts."""
        sections = self._sections
        ends = np.stack([sections.left, sections.right])
        leaves_map = ~((ends >= 0) & (ends < self._map_size)).all(axis=(0, 2))
        # The first row of each is for unknown water, and the second for unsurveyed water.
        section_touches = np.array([leaves_map, np.zeros_like(leaves_map)])
        margin_touches = [self._margin_leaves_map, False]
        log_p_clear = 0.0
        for score in scores:
            log_p_clear += score.log_p_clear
            for kind, indexes in enumerate((score.unknown_sections, score.unsurveyed_sections)):
                if indexes is not None:
                    section_touches[kind, indexes] = True
                    margin_touches[kind] = True
        # Water that only the round ends or the outside of a bend reach still counts, as a metre.
        unknown_m, unsurveyed_m = np.maximum(section_touches @ sections.lengths_m, margin_touches).tolist()

        distances_m = np.nan_to_num(shapely.distance(self._route, shapely.points(contacts.points)), nan=np.inf)
        contact_risks = contacts.risks * p_in_corridor(self._corridor, contacts.points, distances_m, self._ship)
        with np.errstate(divide="ignore"):
            log_p_clear += np.log1p(-contact_risks[contacts.is_separate]).sum()
        return RouteRisk(
            risk=0.0 - float(np.expm1(log_p_clear)),  # a bare minus would give −0.0
            length_m=self._route.length,
            unknown_m=unknown_m,
            unsurveyed_m=unsurveyed_m,
            distances_m=distances_m,
            contact_risks=contact_risks,
            mines=np.flatnonzero(contacts.is_live_mine & (distances_m <= self._ship.reach_m)),
        )

    def _corridor_shares(self, tile: RiskTile, may_hold_contact: Bools) -> Floats:
        """Return the probability that a mine in each pixel lies in the corridor.

        A contact is taken to lie in the worst part of its pixel.
        """
        ship = self._ship
        column, row = tile.corner
        height, width = tile.risks.shape
        across = position_error_kernel(ship.error_m / tile.sides_m[0])
        down = position_error_kernel(ship.error_m / tile.sides_m[1])
        extra_columns = len(across) // 2
        extra_rows = len(down) // 2
        unblurred = self._corridor_coverage.shares(
            column - extra_columns, row - extra_rows, width + 2 * extra_columns, height + 2 * extra_rows
        )
        shares = blur_shares(unblurred, across, down).astype(float)

        rows, columns = np.nonzero(may_hold_contact)
        if len(rows):
            is_touched = unblurred[rows + extra_rows, columns + extra_columns] > 0
            centres = self._plane.to_plane(np.column_stack([columns, rows]) + tile.corner + 0.5)
            half_diagonal_m = np.hypot(*tile.sides_m) / 2
            gaps_m = self._segments.nearest(Points(np.ascontiguousarray(centres.T)))[0] - half_diagonal_m
            if_untouched = ship.contact_pixel_share(np.maximum(gaps_m, ship.radius_m + 1e-6))
            shares[rows, columns] = np.maximum(shares[rows, columns], np.where(is_touched, 1, if_untouched))
        return shares

"""The exact nearest segment to each of many points, in a plane or in space.

This is a dual-tree search. Points and segments each form a tree with four children to a node. Both trees are descended
together, a whole array of (block of points, node of segments) pairs at a time. A pair is dropped once another node is
sure to be nearer to every point of the block. Close points therefore share nearly all of their search.

SciPy's `KDTree` finds points, not segments. Even for point hubs it is slower on the cells of a map, unless there are
very many hubs: see `benchmarks/scipy_peers.py`.

Coordinates have shape (axes, n), with two or three axes. Distances are in their unit.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

import numpy as np

from .arrays import Floats, Ints
from .geometry import ranks_within

#: More pairs than this are worked in halves, so that the arrays stay in the processor's cache.
_MOST_PAIRS = 16_000
#: Pairs within this distance of winning are kept, so that rounding never decides.
_ROUNDING = 1e-6
#: The search goes breadth first until it has so many parts, which threads can then share out.
_INDEPENDENT_SEARCHES = 16
#: The coordinate of a filler.
_FAR = 1e100
_CHILD_NUMBERS = np.arange(4)[:, None]

#: Pairs that are still in the running: a level of the points' tree (its height), a level of the segments' tree (its
#: depth), and each pair's block and node on those levels. Level 0 holds single points and single segments.
_Pairs: TypeAlias = tuple[int, int, Ints, Ints]


class Points:
    """Finite positions (axes, n), grouped into blocks of neighbours. One instance serves any number of searches."""

    def __init__(self, coordinates: Floats) -> None:
        self.coordinates = coordinates
        self.count = coordinates.shape[1]
        self.order = _hilbert_order(coordinates)
        low = _in_fours(coordinates.take(self.order, axis=1))  # the corners of each block's bounding box
        high = low
        #: Each level's blocks, from single points up: their centres, with the radius as a last row.
        self.levels = [low]
        while low.shape[1] > 4 or len(self.levels) == 1:
            low = _in_fours(np.minimum.reduce([low[:, child::4] for child in range(4)]))
            high = _in_fours(np.maximum.reduce([high[:, child::4] for child in range(4)]))
            self.levels.append(np.vstack([(low + high) / 2, np.sqrt(_dot(high - low, high - low)) / 2]))

    def proxies(self, clearances: Floats) -> Ints:
        """For each point, the index of a point that lies on the same side of every line. Many points share one.

        `clearances` holds each point's distance to the lines. A point-in-polygon test is then needed only for the
        proxies.
        """
        ranks = np.arange(self.count)
        for height, blocks in enumerate(self.levels[1:5], 1):
            first = np.arange(0, self.count, 4**height)
            clear = clearances[self.order[first]] > 2 * blocks[-1, : len(first)]
            ranks = np.where(np.repeat(clear, 4**height)[: self.count], ranks & -(4**height), ranks)
        proxies = np.empty(self.count, np.int64)
        proxies[self.order] = self.order[ranks]
        return proxies


class _Level(NamedTuple):
    """Nodes, each drawn as one chord. The last is a filler that is near to nothing."""

    chords: Floats  # rows: the start, the step to the end, and 1 / length²
    margins: Floats  # rows: how much nearer, and how much further, than its chord a node can be
    children: Ints  # four rows of nodes in the level below


class Segments:
    """Lines and single points to search among. Threads may share an instance.

    Line 0 runs from (0, 0) to (10, 0), and line 1 is the single point (20, 0). The place (5, 3) is 3 from the first,
    and (23, 4) is 5 from the second:

    >>> segments = Segments(np.array([[0.0, 10, 20], [0, 0, 0]]), parts=np.array([0, 0, 1]))
    >>> distances, lines = segments.nearest(Points(np.array([[5.0, 23], [3, 4]])))
    >>> distances.tolist(), lines.tolist()
    ([3.0, 5.0], [0, 1])
    """

    def __init__(self, vertices: Floats, parts: Ints) -> None:
        """`parts` numbers the line of each vertex, in rising order. A line of one vertex is a point."""
        joined = np.diff(parts, append=-1) == 0
        first = np.flatnonzero(joined | (np.diff(parts, prepend=-1) != 0))
        if not joined.any():  # coincident points would all tie for every search
            order = np.argsort(vertices[0], kind="stable")
            first = np.sort(order[np.diff(vertices[:, order], prepend=np.inf).any(axis=0)])
        part = parts[first]
        self._parts = part
        start = vertices.take(first, axis=1)
        end = vertices.take(first + joined[first], axis=1)
        self._levels = [_Level(_chords(start, end), np.empty(0), np.empty(0))]
        nearer = np.zeros(len(first))
        while len(part) > 4:
            # Pieces of one line lie close to their common chord, so they are grouped first.
            along_lines = len(self._levels) < 4 and 2 * np.count_nonzero(np.diff(part, prepend=-1)) < len(part)
            members, real = _runs_within(part) if along_lines else _neighbours(start + end)
            ends = start.take(members[0], axis=1), end.take(members[-1], axis=1)
            chords = _chords(*ends)
            corners = end.take(members[:-1], axis=1)
            deviations = _lengths(_offsets(corners, chords[:, None, :-1])).max(axis=0)
            if along_lines:
                nearer = deviations + nearer[members].max(axis=0)
                further = nearer
            else:
                corners = start.take(members[1:], axis=1)
                deviations = np.maximum(deviations, _lengths(_offsets(corners, chords[:, None, :-1])).max(axis=0))
                nearer = deviations + nearer[members].max(axis=0)
                further = _lengths(ends[1] - ends[0]) / 2
            margins = np.pad([nearer, further], ((0, 0), (0, 1)))
            self._levels.append(_Level(chords, margins, np.where(real, members, len(part))))
            start, end = ends
            part = part[members[0]] if along_lines else np.arange(len(nearer))

    def nearest(self, points: Points, spread: Callable[..., Iterable] = map) -> tuple[Floats, Ints]:
        """For each point, the distance to the nearest line and that line's number; the lowest, if several tie.

        `spread` may be a thread pool's `map`.
        """
        # For each point in the tree's order: the least squared distance so far, and the segment that gave it.
        best_squares = np.full(points.levels[0].shape[1], np.inf)
        segments = np.full(len(best_squares), len(self._parts) - 1)
        blocks, nodes = np.indices((4, self._levels[-1].chords.shape[1] - 1)).reshape(2, -1)
        pending: list[_Pairs] = [(len(points.levels) - 1, len(self._levels) - 1, blocks, nodes)]

        def search_depth_first(pairs: _Pairs) -> None:
            stack = [pairs]
            while stack:
                stack += self._advance(points, best_squares, segments, *stack.pop())

        while 0 < len(pending) < _INDEPENDENT_SEARCHES:
            pending += self._advance(points, best_squares, segments, *pending.pop(0))
        list(spread(search_depth_first, pending))
        distances = np.empty(points.count)
        parts = np.empty(points.count, np.int64)
        distances[points.order] = np.sqrt(best_squares[: points.count])
        parts[points.order] = self._parts[segments[: points.count]]
        return distances, parts

    def _advance(
        self, points: Points, best_squares: Floats, segments: Ints, height: int, depth: int, blocks: Ints, nodes: Ints
    ) -> list[_Pairs]:
        """Go down one level of one tree, or record the answer at the bottom of both. Returns what is left to do."""
        if not len(blocks):
            return []
        low = blocks.min()
        high = blocks.max()
        if len(blocks) > _MOST_PAIRS and low < high:
            left = blocks <= (low + high) // 2
            return [(height, depth, blocks.compress(side), nodes.compress(side)) for side in (left, ~left)]
        level = self._levels[depth]
        # Descend the tree whose nodes are the wider, as a sample of the pairs shows.
        sample = slice(None, None, len(blocks) // 64 + 1)
        if depth and (
            not height or level.margins[:, nodes[sample]].sum() > points.levels[height][-1, blocks[sample]].sum()
        ):
            depth = depth - 1
            nodes = level.children.take(nodes, axis=1)
            blocks = blocks[None]
        elif height:
            height = height - 1
            blocks = blocks * 4 + _CHILD_NUMBERS
            nodes = nodes[None]
            if high * 4 >= points.levels[height].shape[1]:  # a filler block has no children
                real = blocks[0] < points.levels[height].shape[1]
                blocks = blocks[:, real]
                nodes = nodes[:, real]
        else:
            blocks = blocks[None]
            nodes = nodes[None]
        if not blocks.size:
            return []
        places = points.levels[height].take(blocks, axis=1)
        level = self._levels[depth]
        offsets = _offsets(places[: len(points.coordinates)], level.chords.take(nodes, axis=1))
        blocks, nodes = np.broadcast_arrays(blocks, nodes)
        blocks = blocks.ravel()
        nodes = nodes.ravel()
        if height or depth:
            kept = _contenders(
                blocks,
                offsets.reshape(len(offsets), -1),
                level.margins.take(nodes, axis=1) if depth else None,
                np.broadcast_to(places[-1], offsets.shape[1:]).ravel() if height else None,
            )
            return [(height, depth, blocks.take(kept), nodes.take(kept))]
        found = _dot(offsets, offsets).ravel()
        np.minimum.at(best_squares, blocks, found)
        won = np.flatnonzero(found == best_squares.take(blocks))
        np.minimum.at(segments, blocks.take(won), nodes.take(won))
        return []


def _contenders(blocks: Ints, offsets: Floats, margins: Floats | None, radii: Floats | None) -> Ints:
    """The pairs whose node may be the nearest to some point of their block.

    `offsets` lead from each node's chord to the block's centre. Distance to a chord is convex, so over the block it
    stays above its tangent plane; distance to the leading node exceeds its own by at most radius² / (2 distance).
    """
    distances = _lengths(offsets)
    blocks = blocks - blocks.min()
    least = distances if margins is None else distances - margins[0]
    most = distances if margins is None else distances + margins[1]
    best = np.full(blocks.max() + 1, np.inf)
    np.minimum.at(best, blocks, most)
    bound = best.take(blocks)
    behind = least - bound
    behind -= _ROUNDING
    if radii is None:
        return np.flatnonzero(behind <= 0)
    leading = np.flatnonzero(most == bound)
    leaders = np.zeros(len(best), np.int64)
    leaders[blocks.take(leading)] = leading
    close = np.flatnonzero(behind <= 2 * radii)
    leaders = leaders.take(blocks.take(close))
    radii = radii.take(close)
    distances += 1e-12
    lead = distances.take(leaders)
    turn = offsets.take(close, axis=1) / distances.take(close) - offsets.take(leaders, axis=1) / lead
    return close.compress(behind.take(close) <= radii * (_lengths(turn) + radii / (2 * lead)))


def _dot(first: Floats, second: Floats) -> Floats:
    """The dot products of vectors whose first axis holds their components."""
    total = first[0] * second[0]
    for a, b in zip(first[1:], second[1:], strict=True):
        total += a * b
    return total


def _lengths(vectors: Floats) -> Floats:
    squares = _dot(vectors, vectors)
    return np.sqrt(squares, out=squares)


def _chords(start: Floats, end: Floats) -> Floats:
    """The rows of `_Level.chords` for straight lines from `start` to `end`, with a filler after the last."""
    axes = len(start)
    chords = np.empty((2 * axes + 1, start.shape[1] + 1))
    chords[:axes, :-1] = start
    chords[:axes, -1] = _FAR
    chords[axes:, -1] = 0
    step = np.subtract(end, start, out=chords[axes:-1, :-1])
    np.divide(1, np.maximum(_dot(step, step), 1e-100), out=chords[-1, :-1])
    return chords


def _offsets(places: Floats, chords: Floats) -> Floats:
    """The vectors from the nearest point of each chord to each place."""
    offsets = places - chords[: len(places)]
    step = chords[len(places) : -1]
    along = _dot(offsets, step)
    along *= chords[-1]
    offsets -= along.clip(0, 1, out=along) * step
    return offsets


def _in_fours(columns: Floats) -> Floats:
    """The last column repeated until they number a multiple of four."""
    return np.hstack([columns, *[columns[:, -1:]] * (-columns.shape[1] % 4)])


def _runs_within(parts: Ints) -> tuple[Ints, Ints]:
    """Groups of up to four consecutive items of one part, the last repeated to fill, and which are no repeats."""
    starts = np.flatnonzero(np.diff(parts, prepend=-1))
    ends = np.append(starts[1:], len(parts))
    part, rank = ranks_within(-(-(ends - starts) // 4))
    members = starts[part] + 4 * rank + _CHILD_NUMBERS
    last = ends[part] - 1
    return np.minimum(members, last), members <= last


def _neighbours(places: Floats) -> tuple[Ints, Ints]:
    """Groups of up to four places that lie close together, as `_runs_within` gives them."""
    members, real = _runs_within(np.zeros(places.shape[1], np.int64))
    return _hilbert_order(places)[members], real


def _hilbert_order(coordinates: Floats) -> Ints:
    """The order of points along a Hilbert curve over their two widest axes."""
    spans = np.ptp(coordinates, axis=1)
    plane = coordinates[np.argsort(spans)[-2:]]
    bits = min(int(np.log2(coordinates.shape[1]) / 2) + 5, 16)
    x, y = ((plane - plane.min(axis=1, keepdims=True)) * ((2**bits - 1) / (spans.max() or 1))).astype(np.uint16)
    key = np.zeros(len(x), np.uint32)
    for bit in range(bits - 1, -1, -1):
        right = (x >> bit) & 1
        up = (y >> bit) & 1
        key <<= 2
        key |= (3 * right) ^ up
        lower = up - np.uint16(1)  # all ones in the lower half, where the curve turns
        flip = lower * right
        swap = (x ^ y) & lower
        x = x ^ flip ^ swap
        y = y ^ flip ^ swap
    return np.argsort(key)

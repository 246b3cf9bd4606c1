"""The labels of a search, and the priority queue of those that are still waiting.

A state is somewhere that a path may bend: a sector of the mesh, a Steiner point or a start. A label is one way of
arriving at a state. Outside pools only the cheapest matters, as in Dijkstra's algorithm. In a pool a state can hold
several, since one may have paid less while another has more of its toll left.

The queue is a binary heap with decrease-key, so offering and taking a label each cost O(log n).
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.paths.cost_model import TIE, Sums
from crestline.geometry.paths.vectors import Vec2, distance
from crestline.geometry.primitives.lattice import Ints

Records = NDArray[np.void]
"""A record array. Each record that is read from it is a view, so writing to the record changes the array."""

NO_LABEL = -1
_NOT_WAITING = -1

LABEL = np.dtype(
    [
        ("x", np.float64),
        ("y", np.float64),
        ("cost", np.float64),
        ("used", np.float64),
        ("key", np.float64),  # No path through this label reaches the goal for less.
        ("slot", np.int64),  # Where it is in the heap.
        ("state", np.int64),
        ("place", np.int64),  # The corner that it arrived at, or the side that it has just crossed.
        ("parent", np.int64),  # The label at the bend before.
    ],
    align=True,
)

STATE = np.dtype(
    [
        ("leader", np.int64),  # The label that has used least.
        ("cost", np.float64),  # The leader's two sums.
        ("used", np.float64),
        ("settled_cost", np.float64),  # The least cost of any label that has been taken from the queue.
    ],
    align=True,
)

_COUNTS = np.dtype([("labels", np.int64), ("waiting", np.int64), ("out_of_room", np.bool_)], align=True)


class Frontier(NamedTuple):
    labels: Records
    states: Records
    heap: Ints
    counts: np.void
    """How many labels there are, how many are waiting, and whether any array of the search has run out of room."""
    goal: Vec2
    goal_radius: float
    """Every goal is within this distance of `goal`."""
    least_pace: float
    """A pace that nothing beats on the way to the goal. It is zero in a search that has no goal."""


def new_frontier(state_count: int, room: int, goal: Vec2, goal_radius: float, least_pace: float) -> Frontier:
    """An empty frontier with room for so many labels."""
    states = np.empty(state_count, STATE)
    states["leader"] = NO_LABEL
    states["cost"] = states["used"] = states["settled_cost"] = np.inf
    counts = np.zeros(1, _COUNTS)[0]
    return Frontier(np.empty(room, LABEL), states, np.empty(room, np.int64), counts, goal, goal_radius, least_pace)


@inlined
def position_of(record: np.void) -> Vec2:
    """The point in any record that has an x and a y."""
    return Vec2(record["x"], record["y"])


@inlined
def sums_of(record: np.void) -> Sums:
    """The sums in any record that has them."""
    return Sums(record["cost"], record["used"])


@inlined
def improves_on(sums: Sums, record: np.void) -> bool:
    """Whether either sum is less than the record's by more than a tie."""
    return bool(sums.cost < record["cost"] - TIE or sums.used < record["used"] - TIE)


@inner
def offer(frontier: Frontier, state: int, place: int, parent: int, at: Vec2, sums: Sums) -> None:
    """Queue a way of arriving at a state. The caller has checked that it improves on the state's leader."""
    best = frontier.states[state]
    label = best["leader"]
    leader_is_waiting = label != NO_LABEL and frontier.labels[label]["slot"] != _NOT_WAITING
    replaces_leader = leader_is_waiting and sums.cost <= best["cost"] + TIE and sums.used <= best["used"]
    if not replaces_leader:
        label = _new_label(frontier)
        if label == NO_LABEL:
            return
    if sums.used <= best["used"]:
        best["leader"] = label
        best["cost"], best["used"] = sums

    record = frontier.labels[label]
    record["x"], record["y"] = at
    record["cost"], record["used"] = sums
    record["key"] = sums.used + frontier.least_pace * max(distance(at, frontier.goal) - frontier.goal_radius, 0.0)
    record["state"] = state
    record["place"] = place
    record["parent"] = parent
    _sift_up(frontier, label)


@inner
def take(frontier: Frontier) -> int:
    """Remove the waiting label with the least key from the queue, and return it."""
    taken = frontier.heap[0]
    frontier.counts["waiting"] -= 1
    last = frontier.heap[frontier.counts["waiting"]]
    _sift_down(frontier, last)
    frontier.labels[taken]["slot"] = _NOT_WAITING
    return int(taken)


@inlined
def _new_label(frontier: Frontier) -> int:
    """A blank label at the bottom of the heap, or NO_LABEL if there is no room for one."""
    counts = frontier.counts
    label = counts["labels"]
    if label == len(frontier.labels):
        counts["out_of_room"] = True
        return NO_LABEL
    frontier.labels[label]["slot"] = counts["waiting"]
    counts["labels"] += 1
    counts["waiting"] += 1
    return int(label)


@inlined
def _sift_up(frontier: Frontier, label: int) -> None:
    """Raise a label from its slot until the one above it has no greater key."""
    key = frontier.labels[label]["key"]
    slot = frontier.labels[label]["slot"]
    while slot > 0:
        above = (slot - 1) // 2
        if _key_in(frontier, above) <= key:
            break
        _put(frontier, frontier.heap[above], slot)
        slot = above
    _put(frontier, label, slot)


@inlined
def _sift_down(frontier: Frontier, label: int) -> None:
    """Lower a label from the top of the heap until neither one below it has a lesser key."""
    key = frontier.labels[label]["key"]
    size = frontier.counts["waiting"]
    slot = 0
    while 2 * slot + 1 < size:
        below = 2 * slot + 1
        if below + 1 < size and _key_in(frontier, below + 1) < _key_in(frontier, below):
            below += 1
        if _key_in(frontier, below) >= key:
            break
        _put(frontier, frontier.heap[below], slot)
        slot = below
    _put(frontier, label, slot)


@inlined
def _key_in(frontier: Frontier, slot: int) -> float:
    return float(frontier.labels[frontier.heap[slot]]["key"])


@inlined
def _put(frontier: Frontier, label: int, slot: int) -> None:
    frontier.heap[slot] = label
    frontier.labels[label]["slot"] = slot

"""The labels of a search, and the heap of those still waiting.

A label is one way of arriving at a state, which is a sector or a station. In a pool a state can hold several, since
one may have paid less while another has more of its toll left.
"""

from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inner
from crestline.geometry.paths.cones import norm
from crestline.geometry.paths.cost_model import TIE
from crestline.geometry.primitives.lattice import Floats, Ints

X, Y, COST, USED, KEY = range(5)
STATE, PLACE, PARENT, SLOT = range(4)
LABELS, WAITING, FULL = range(3)


class Frontier(NamedTuple):
    sums: Floats
    """By label: X, Y, COST, USED and its KEY in the heap."""
    links: Ints
    """By label: its STATE, the PLACE (corner or side) it arrived at, its PARENT, and its SLOT in the heap or -1."""
    heap: Ints
    counts: Ints
    """The number of LABELS, the number WAITING, and whether the arrays were ever FULL."""
    leader: Ints
    """By state: the label that has used least."""
    cost: Floats
    used: Floats
    """By state: the leader's sums."""
    aim: Floats
    """The goal's x and y, and a pace that nothing beats on the way there."""


def new_frontier(states: int, room: int, aim: Floats) -> Frontier:
    return Frontier(
        np.empty((room, 5)),
        np.empty((room, 4), np.int64),
        np.empty(room, np.int64),
        np.zeros(3, np.int64),
        np.full(states, -1),
        np.full(states, np.inf),
        np.full(states, np.inf),
        aim,
    )


@inner
def offer(front: Frontier, state: int, place: int, parent: int, x: float, y: float, cost: float, used: float) -> None:
    """Add a label. The caller has checked that it beats the state's leader in one of its sums."""
    label = front.leader[state]
    if label < 0 or front.links[label, SLOT] < 0 or cost > front.cost[state] + TIE or used > front.used[state]:
        label = front.counts[LABELS]
        if label == len(front.heap):
            front.counts[FULL] = 1
            return
        front.links[label, SLOT] = front.counts[WAITING]
        front.counts[LABELS] += 1
        front.counts[WAITING] += 1
    if used <= front.used[state]:
        front.leader[state], front.cost[state], front.used[state] = label, cost, used
    sums, links = front.sums, front.links
    key = used + front.aim[2] * norm(x - front.aim[0], y - front.aim[1])
    sums[label, X], sums[label, Y], sums[label, COST], sums[label, USED], sums[label, KEY] = x, y, cost, used, key
    links[label, STATE], links[label, PLACE], links[label, PARENT] = state, place, parent
    slot = links[label, SLOT]
    while slot > 0 and sums[front.heap[(slot - 1) // 2], KEY] > key:
        front.heap[slot] = front.heap[(slot - 1) // 2]
        links[front.heap[slot], SLOT] = slot
        slot = (slot - 1) // 2
    front.heap[slot], links[label, SLOT] = label, slot


@inner
def take(front: Frontier) -> int:
    """Remove the waiting label with the least key."""
    heap, sums, links = front.heap, front.sums, front.links
    front.counts[WAITING] -= 1
    size, taken, slot = front.counts[WAITING], heap[0], 0
    last = heap[size]
    while 2 * slot + 1 < size:
        child = 2 * slot + 1
        if child + 1 < size and sums[heap[child + 1], KEY] < sums[heap[child], KEY]:
            child += 1
        if sums[heap[child], KEY] >= sums[last, KEY]:
            break
        heap[slot] = heap[child]
        links[heap[slot], SLOT] = slot
        slot = child
    heap[slot], links[last, SLOT] = last, slot
    links[taken, SLOT] = -1
    return int(taken)

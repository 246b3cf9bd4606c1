"""Which items of an edited list are which items of the list before the edit.

A file gives its features and corners no identities, so they are recognised. Items that are equal, or have the same
name, anchor the two lists to each other. Between the anchors, a sequence alignment pairs the items that are most alike.
"""

import difflib
import math
from typing import Any

Sources = list[int | None]
"""For each new item, the number of the old one that it is or was changed from. None marks an item that is new."""

_MOST_COMPARISONS = 10_000
"""A longer stretch of changed items is paired off in order."""

_PLACES = ("at", "outline", "contours", "path")


def aligned(old: list[Any], new: list[Any]) -> Sources:
    """The source of each new item. The order is kept.

    >>> aligned([[0, 0], [9, 0], [9, 9]], [[0, 0], [5, -1], [9, 1], [9, 9]])
    [0, None, 1, 2]
    """
    if len(old) == len(new) and (all(map(_is_scalar, new)) or _is_slid(old, new)):
        return list(range(len(new)))
    sources: Sources = [None] * len(new)
    matcher = difflib.SequenceMatcher(None, [*map(_anchor, old)], [*map(_anchor, new)])
    for verdict, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        before, after = old[old_start:old_end], new[new_start:new_end]
        is_in_order = verdict == "equal" or len(before) * len(after) > _MOST_COMPARISONS
        pairs = [(n, n) for n in range(min(len(before), len(after)))] if is_in_order else _best_pairs(before, after)
        for was, now in pairs:
            sources[new_start + now] = old_start + was
    return sources


def _anchor(item: Any) -> str:
    if isinstance(item, dict):
        return repr(item.get("name") or sorted(item.items()))
    return repr([float(number) for number in item] if _is_point(item) else item)


def _best_pairs(old: list[Any], new: list[Any]) -> list[tuple[int, int]]:
    """The pairs, in order, whose likenesses have the greatest sum: the Needleman-Wunsch alignment, with free gaps."""
    best = [[0.0] * (len(new) + 1) for _ in range(len(old) + 1)]
    for was in reversed(range(len(old))):
        for now in reversed(range(len(new))):
            paired = _likeness(old[was], new[now]) + best[was + 1][now + 1]
            best[was][now] = max(paired, best[was + 1][now], best[was][now + 1])
    pairs = []
    was = now = 0
    while was < len(old) and now < len(new):
        if best[was][now] == best[was + 1][now]:
            was += 1
        elif best[was][now] == best[was][now + 1]:
            now += 1
        else:
            pairs.append((was, now))
            was += 1
            now += 1
    return pairs


def _likeness(old: Any, new: Any) -> float:
    """From 1 for equal values, down to 0 for values that cannot be the same thing."""
    if old == new:
        return 1.0
    if _is_point(old) and _is_point(new):
        return 1 / (1 + math.dist(old[:2], new[:2]))
    if isinstance(old, dict) and isinstance(new, dict):
        return _likeness_of_entries(old, new)
    if isinstance(old, list) and isinstance(new, list) and old and new:
        if _is_slid(old, new):
            return 0.5 + _likeness(old[0], new[0]) / 2
        from_start = sum(map(_likeness, old, new))
        from_end = sum(map(_likeness, reversed(old), reversed(new)))
        return max(from_start, from_end) / max(len(old), len(new))
    return 0.0


def _likeness_of_entries(old: dict[str, Any], new: dict[str, Any]) -> float:
    """An entry with another name, in another place, is another thing."""
    is_renamed = "name" in old and "name" in new and old["name"] != new["name"]
    if is_renamed and not any(key in old and old[key] == new.get(key) for key in _PLACES):
        return 0.0
    shared = sum(_likeness(value, new[key]) for key, value in old.items() if key in new)
    # Any two entries are a little alike, since one edit can replace every value.
    return (shared + 0.01) / (len(old.keys() | new.keys()) + 0.01)


def _is_slid(old: list[Any], new: list[Any]) -> bool:
    """Whether two lists of points are one shape in two places."""
    if len(old) != len(new) or not old or not all(map(_is_point, [*old, *new])):
        return False
    shifts = [(after[0] - before[0], after[1] - before[1]) for before, after in zip(old, new, strict=True)]
    return all(math.dist(shift, shifts[0]) < 1e-6 for shift in shifts)


def _is_point(item: Any) -> bool:
    return isinstance(item, list) and len(item) in (2, 3) and all(isinstance(part, int | float) for part in item)


def _is_scalar(item: Any) -> bool:
    return not isinstance(item, list | dict)

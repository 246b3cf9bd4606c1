"""Whom a table favours, and the report in plain words."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from crestline.rules.appraisal.result import FireLane, SideAppraisal
from crestline.rules.core.words import listed, percent

_TELLING_SHARE = 0.05
_TELLING_MOVES = 0.5
"""A side has an advantage only if it leads every other by this much."""


class _Advantage(NamedTuple):
    side: str
    words: str


def balance(sides: Mapping[str, SideAppraisal]) -> tuple[str | None, str]:
    """The side with the most advantages, if one has, and the sentence that says why."""
    advantages: dict[str, list[str]] = {}
    for side, words in _advantages(sides):
        advantages.setdefault(side, []).append(words)
    if not advantages:
        return (
            None,
            "The table is even: no side is clearly better hidden, sees more, or is nearer the objectives.",
        )
    leader, *others = sorted(advantages, key=lambda side: -len(advantages[side]))
    offsets = "".join(f", though {side} {listed(advantages[side])}" for side in others)
    if others and len(advantages[others[0]]) == len(advantages[leader]):
        return None, f"The table favours no side on the whole: {leader} {listed(advantages[leader])}{offsets}."
    return leader, f"The table favours {leader}, which {listed(advantages[leader])}{offsets}."


def report(
    sides: Mapping[str, SideAppraisal], verdict: str, lanes: Sequence[FireLane], say: Callable[[float], str]
) -> str:
    lines = [verdict]
    for name, side in sides.items():
        longest = max((lane.length for lane in lanes if lane.side == name), default=0.0)
        lines.append(
            f"{name}: {percent(side.exposed_share)} of its zone is seen from the enemy's. "
            f"It sees {percent(side.seen_share)} of the table, and its longest lane of fire is {say(longest)}."
        )
        lines += [f"  {goal}: {_ways(moves, side.covered_moves[goal])}" for goal, moves in side.moves.items()]
    return "\n".join(lines)


def _ways(quickest: float | None, covered: float | None) -> str:
    if quickest is None or covered is None:
        return "out of reach"
    if quickest == 0:
        return "in its zone"
    slower = f", or {covered:.1f} by the most covered way" if round(covered, 1) > round(quickest, 1) else ""
    return f"{quickest:.1f} moves{slower}"


def _advantages(sides: Mapping[str, SideAppraisal]) -> Iterator[_Advantage]:
    if lead := _lead({name: -side.exposed_share for name, side in sides.items()}, _TELLING_SHARE):
        name, best, next_best = lead
        yield _Advantage(name, f"has less of its zone exposed ({percent(-best)} against {percent(-next_best)})")
    if lead := _lead({name: side.seen_share for name, side in sides.items()}, _TELLING_SHARE):
        name, best, next_best = lead
        yield _Advantage(name, f"sees more of the table ({percent(best)} against {percent(next_best)})")

    reached = {name: {goal: n for goal, n in side.moves.items() if n is not None} for name, side in sides.items()}
    shared = set.intersection(*map(set, reached.values()))
    if lead := _lead({name: len(goals) for name, goals in reached.items()}, 1):
        name, best, next_best = lead
        yield _Advantage(name, f"can reach more objectives ({best:g} against {next_best:g})")
    elif shared:
        means = {name: -fmean(goals[goal] for goal in shared) for name, goals in reached.items()}
        if lead := _lead(means, _TELLING_MOVES):
            name, best, next_best = lead
            yield _Advantage(name, f"is nearer the objectives ({-best:.1f} moves on average against {-next_best:.1f})")


def _lead(scores: Mapping[str, float], telling: float) -> tuple[str, float, float] | None:
    """The side with the highest score, that score and the next, if the lead is a telling one."""
    first, second, *_ = sorted(scores, key=lambda name: -scores[name])
    return (first, scores[first], scores[second]) if scores[first] - scores[second] >= telling else None

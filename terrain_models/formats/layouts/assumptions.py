"""What the format leaves unsaid. The values are in assumptions.toml, which explains each."""

import tomllib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Assumptions:
    rules: str
    categories: list[str]
    usual_category: str
    storey: float
    floor_thickness: float
    link_gap: float
    board: list[float]
    heights: dict[str, float]


ASSUMED = Assumptions(**tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")))

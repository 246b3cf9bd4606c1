import runpy
import subprocess
import sys
from collections import Counter
from pathlib import Path

import crestline

ENGINE = Path(__file__).parents[2] / "examples" / "rule_engine.py"


def test_a_game_is_fought_to_its_end_and_repeats_from_its_seed(duel, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", [str(ENGINE), str(duel), "3"])
    games = []
    for _ in range(2):
        runpy.run_path(str(ENGINE), run_name="__main__")
        games.append(capsys.readouterr().out)
    assert games[0] == games[1]
    assert games[0].index("advances to") < games[0].index("destroys it") < games[0].index("holds the field")


def test_games_spread_over_a_cluster_end_as_they_do_in_one_process(duel):
    game_of = runpy.run_path(str(ENGINE))["Game"]
    games = [game_of(crestline.load(duel), seed) for seed in range(4)]
    for game in games:
        list(game.play())
    wins = Counter(game.winner or "Nobody" for game in games)
    command = [sys.executable, ENGINE.with_name("self_play.py"), duel, "4"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True, timeout=300).stdout
    assert printed.splitlines() == [f"{side} won {count} of 4." for side, count in sorted(wins.items())]

"""Many games of rule_engine.py at once, spread over a Dask cluster on this machine. It needs `pip install distributed`.

A table pickles, so it is sent to each worker once. The workers share one cache of compiled kernels.

    python examples/self_play.py [TABLE] [GAMES]
"""

import sys
from collections import Counter

from distributed import Client, LocalCluster
from rule_engine import Game

import crestline

WORKERS = 2


def winner(seed: int, table: crestline.Table) -> str:
    game = Game(table, seed)
    for _ in game.play():
        pass
    return game.winner or "Nobody"


def main(source: str = "abbey-ridge", games: str = "8") -> None:
    table = crestline.load(source)
    cluster = LocalCluster(
        n_workers=WORKERS,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},  # Its health page listens there.
        env={"NUMBA_NUM_THREADS": "1"},  # The games fill the cores, so a batch within a game keeps to one.
    )
    with cluster, Client(cluster) as client:
        shared = client.scatter(table, broadcast=True)
        wins = Counter(client.gather(client.map(winner, range(int(games)), table=shared)))
    for side, count in sorted(wins.items()):
        print(f"{side} won {count} of {games}.")


if __name__ == "__main__":
    main(*sys.argv[1:])

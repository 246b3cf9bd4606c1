"""A quick share of the fuzzer's work."""

from file_fuzzer import attempt


def test_only_our_errors_come_out_and_what_loads_saves(tmp_path):
    loaded = [attempt(seed, tmp_path) for seed in range(60)]
    assert 0 < sum(loaded) < len(loaded)

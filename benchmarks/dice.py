"""The dice against icepool, dyce and d20, and their cost estimate against the clock.

With the argument `costs`, it searches at random for odds that are accepted but slow.
"""

import multiprocessing
import random
import sys
import time
import warnings
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from importlib import import_module
from statistics import geometric_mean, median
from typing import Any

from rules_core.dice import Distribution, RandomFaces, distribution, parse, roll
from rules_core.dice.cost import estimate
from rules_core.dice.limits import MAX_SECONDS
from rules_core.dice.parser import _read
from rules_core.dice.prices import BROWSER_SLOWDOWN
from rules_core.errors import RulesError

ROUNDS = 5
DEPTH = 5
TIME_OUT = 10.0
ODDS_TIMES_FASTER, ROLLS_TIMES_FASTER = 10, 2

Job = Callable[[], Any]


def odds_cases() -> dict[str, tuple[Job, Job]]:
    """Each expression as icepool and as dyce write it."""
    ice, dyce = import_module("icepool"), import_module("dyce")
    d, h, p = ice.d, dyce.H, dyce.P
    return {
        "3d6": (lambda: 3 @ d(6), lambda: 3 @ h(6)),
        "5d6dh1dl1": (lambda: d(6).pool(5)[1:-1].sum(), lambda: (5 @ p(6)).at(slice(1, -1))),
        "8d6+2d6": (lambda: 8 @ d(6) + 2 @ d(6), lambda: 8 @ h(6) + 2 @ h(6)),
        "100d6": (lambda: 100 @ d(6), lambda: 100 @ h(6)),
        "20d10kh5": (lambda: d(10).highest(20, 5), lambda: (20 @ p(10)).at(slice(-5, None))),
        "50d10kh10": (lambda: d(10).highest(50, 10), lambda: (50 @ p(10)).at(slice(-10, None))),
        "100d20kh50": (lambda: d(20).highest(100, 50), lambda: (100 @ p(20)).at(slice(-50, None))),
        "10d6!": (
            lambda: 10 @ d(6).explode(depth=DEPTH),
            lambda: 10 @ dyce.explode_n(h(6), n=DEPTH),
        ),
        "2d6kl1-3d6kl1": (
            lambda: d(6).lowest(2) - d(6).lowest(3),
            lambda: (2 @ p(6)).at(0) - (3 @ p(6)).at(0),
        ),
        "40dc": (lambda: 40 @ ice.Die([0, 1]), lambda: 40 @ h({0: 1, 1: 1})),
    }


def our_odds(text: str) -> Distribution:
    return distribution(parse(text), DEPTH)


def warm_up() -> None:
    """Run every library on other dice, so that code is warm and the caches are of no use."""
    ice, dyce = import_module("icepool"), import_module("dyce")
    for sides in (3, 4, 5, 7, 8, 9):
        2 @ ice.d(sides).explode(depth=2) + ice.d(sides).highest(4, 2) - ice.d(sides).lowest(3)
        2 @ dyce.explode_n(dyce.H(sides), n=2) + (4 @ dyce.P(sides)).at(slice(1, 3))
        distribution(parse(f"2d{sides}!+4d{sides}dh1dl1-3d{sides}kl1+4d{sides}kh2"), 2)
        3 @ ice.d(sides), 3 @ dyce.H(sides), our_odds(f"3d{sides}")


def cold(job: Job) -> tuple[float, Fraction | None]:
    """A job's time in a process of its own, and the mean that it found, or None on a time-out."""
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    def work() -> None:
        warm_up()
        start = time.process_time()
        items = list(job().items())
        seconds = time.process_time() - start
        sender.send((seconds, Fraction(sum(v * w for v, w in items), sum(w for _, w in items))))

    process = context.Process(target=work)
    process.start()
    sender.close()
    try:
        result: tuple[float, Fraction | None] = (
            receiver.recv() if receiver.poll(TIME_OUT) else (TIME_OUT, None)
        )
    finally:
        process.kill()
        process.join()
    return result


def compare_odds() -> bool:
    print(f"{'odds, ms':16}{'tirada':>10}{'icepool':>10}{'dyce':>10}{'ratio':>8}")
    ratios = []
    for text, peers in odds_cases().items():
        jobs: list[Job] = [partial(our_odds, text), *peers]
        runs: list[list[tuple[float, Fraction | None]]] = [[] for _ in jobs]
        for _ in range(ROUNDS):
            for job, results in zip(jobs, runs, strict=True):
                if not results or results[0][1] is not None:
                    results.append(cold(job))
        if len({results[0][1] for results in runs} - {None}) != 1:
            sys.exit(f"The libraries disagree on {text}.")
        ours, *theirs = times = [min(seconds for seconds, _ in results) for results in runs]
        ratios.append(min(theirs) / ours)
        cells = ("time-out" if t == TIME_OUT else f"{t * 1000:.3f}" for t in times)
        print(f"{text:16}{''.join(f'{cell:>10}' for cell in cells)}{ratios[-1]:8.1f}")
    print(f"geometric mean {geometric_mean(ratios):.1f}, lowest {min(ratios):.1f}")
    return geometric_mean(ratios) >= ODDS_TIMES_FASTER and min(ratios) >= 1


def compare_rolls(text: str = "4d6kh3+2", count: int = 2000) -> bool:
    peer = import_module("d20").Roller()

    def rate(job: Job, forget: Job) -> float:
        start = time.process_time()
        for _ in range(count):
            forget()
            job()
        return count / (time.process_time() - start)

    caches: dict[str, tuple[Job, Job]] = {
        "parsed every time": (_read.cache_clear, peer._parse_cache.clear),
        "parse cached": (lambda: None, lambda: None),
    }
    met = True
    for title, (forget_ours, forget_theirs) in caches.items():
        ratio = median(
            rate(lambda: roll(parse(text), RandomFaces()).total, forget_ours)
            / rate(lambda: peer.roll(text).total, forget_theirs)
            for _ in range(ROUNDS)
        )
        print(f"roll {text}, {title}: {ratio:.1f} times the rate of d20")
        met &= ratio >= ROLLS_TIMES_FASTER
    return met


def random_expression(rng: random.Random) -> str:
    def spread(most: int) -> int:
        return round(float(most ** rng.random()))

    def term() -> str:
        count, sides = spread(1000), spread(rng.choice([20, 200, 10_000]))
        tests = [f"{sign}{rng.randint(1, sides)}" for sign in ("=", "<=", ">=")]
        options = [
            rng.choice(["", "", "", "ro1", "ro" + rng.choice(tests), "rr" + rng.choice(tests)]),
            rng.choice(["", "", "", "!", "!!", "!" + rng.choice(tests), "!!" + rng.choice(tests)]),
            *(rng.choice(["", "", "", "kh@", "kl@", "dh@", "dl@"]) for _ in range(2)),
            rng.choice(["", "", "", "cs" + rng.choice(tests)]),
        ]
        return f"{count}d{sides}" + "".join(o.replace("@", str(spread(count))) for o in options)

    forms = ["{}"] * 6 + ["{}+{}", "{}-{}+{}", "{}*{}", "max({},{})", "floor({}/{})", "{}*99+{}"]
    return rng.choice(forms).format(term(), term(), term())


def search_costs(seconds: float = 120, seed: int = 0) -> None:
    """Time the costliest odds that are accepted, up to writing them out."""
    rng, deadline = random.Random(seed), time.monotonic() + seconds
    runs = []
    while time.monotonic() < deadline:
        text, depth = random_expression(rng), rng.choice([1, 3, 10, 10, 30, 100])
        try:
            node = parse(text)
            expected = estimate(node, depth).seconds
            if expected < MAX_SECONDS / 10:
                continue
            start = time.process_time()
            odds = distribution(node, depth)
        except RulesError:
            continue
        _ = odds.variance, [f"{value}:{weight}" for value, weight in odds.items()]
        runs.append(((time.process_time() - start) * BROWSER_SLOWDOWN, expected, text, depth))
    print(f"{len(runs)} costly expressions. Seconds here × {BROWSER_SLOWDOWN}, and as estimated:")
    for taken, expected, text, depth in sorted(runs, reverse=True)[:10]:
        print(f"{taken:6.2f} {expected:6.2f}  {text} at depth {depth}")
    print(f"median of taken over estimated: {median(run[0] / run[1] for run in runs):.2f}")


if __name__ == "__main__":
    warnings.filterwarnings("ignore", "`explode_n` is experimental")
    if sys.argv[1:] == ["costs"]:
        search_costs()
    else:
        sys.exit(not all([compare_odds(), compare_rolls()]))

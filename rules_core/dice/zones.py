"""Which faces of a pool's die get which treatment."""

from itertools import pairwise

from rules_core.dice.tree import Pool


def rerolling(pool: Pool) -> range:
    return pool.reroll.when.among(pool.die.faces) if pool.reroll else range(0)


def exploding(pool: Pool) -> range:
    return pool.explode.when.among(pool.die.faces) if pool.explode else range(0)


def grows(pool: Pool, depth: int) -> bool:
    """Whether explosions can add dice to the pool."""
    return bool(pool.explode and not pool.explode.compound and depth and exploding(pool))


def zones_of(pool: Pool) -> list[range]:
    """The die cut into runs of faces that are all rerolled or not, and all explode or not."""
    runs = pool.die.faces, rerolling(pool), exploding(pool)
    cuts = sorted({cut for run in runs if run for cut in (run.start, run.stop)})
    return [range(start, stop) for start, stop in pairwise(cuts)]

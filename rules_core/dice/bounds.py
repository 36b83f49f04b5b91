"""Limits that no total can pass, found without working out any odds."""

from functools import partial, reduce
from typing import TypeAlias

from rules_core.dice.tree import OPERATIONS, Absolute, Negative, Node, Number, Pool
from rules_core.dice.zones import exploding, grows, rerolling

Bounds: TypeAlias = tuple[int, int]


def bounds(node: Node, depth: int) -> Bounds:
    """A low and a high limit, not always reached, when a die explodes `depth` times at most."""
    match node:
        case Pool():
            return pool_bounds(node, depth)
        case Number():
            return node.value, node.value
        case Negative() | Absolute():
            return unary_bounds(node, bounds(node.operand, depth))
    operands = (bounds(operand, depth) for operand in node.operands)
    return reduce(partial(joined_bounds, node.name), operands)


def unary_bounds(node: Negative | Absolute, operand: Bounds) -> Bounds:
    low, high = operand
    return (-high, -low) if isinstance(node, Negative) else (max(low, -high, 0), max(high, -low))


def joined_bounds(name: str, left: Bounds, right: Bounds) -> Bounds:
    low, high = right
    seconds = [low, high]
    if name in ("floor", "ceil"):
        # A divisor is never 0, and gives its largest results next to it.
        seconds = [value for value in (low, -1, 1, high) if value and low <= value <= high]
    corners = [OPERATIONS[name](first, second) for first in left for second in seconds]
    return min(corners), max(corners)


def chain_bounds(pool: Pool, depth: int) -> Bounds:
    """The limits of one die with its explosions added up."""
    low, high = pool.die.low, pool.die.high
    if explosive := exploding(pool):
        return low + depth * min(explosive[0], 0), high + depth * max(explosive[-1], 0)
    if pool.reroll and not pool.reroll.once and (gone := rerolling(pool)):
        return gone.stop if low in gone else low, gone.start - 1 if high in gone else high
    return low, high


def pool_bounds(pool: Pool, depth: int) -> Bounds:
    fewest = most = len(pool.kept(pool.count))
    if grows(pool, depth):
        most = len(pool.kept(pool.count * (depth + 1)))
        depth = 0
    if pool.success:
        return 0, most
    low, high = chain_bounds(pool, depth)
    return min(low * fewest, low * most), max(high * fewest, high * most)

"""How long the odds of an expression would take, judged from its tree alone."""

from math import log10
from typing import NamedTuple

from rules_core.dice.bounds import joined_bounds, unary_bounds
from rules_core.dice.pool_cost import pool_cost
from rules_core.dice.prices import (
    STEP,
    Shape,
    added_time,
    pairwise_time,
    product_time,
    shaped,
    sum_time,
)
from rules_core.dice.tree import Absolute, Negative, Node, Number, Pool


class Estimate(NamedTuple):
    seconds: float
    """In a browser, up to writing every chance in decimal."""
    digits: float
    """Of the longest number in a chance or in the mean."""


def estimate(node: Node, depth: int) -> Estimate:
    shape, seconds = _cost(node, depth)
    value_bits = max(-shape.low, shape.high).bit_length()
    # Each total is sorted, goes into the mean and the variance, and is written out.
    handling = 30 * STEP + 4 * product_time(shape.bits + value_bits, value_bits)
    writing = product_time(shape.bits, 30) * (shape.bits / 30 + 8)
    return Estimate(
        seconds + shape.size * (handling + writing), (shape.bits + value_bits) * log10(2)
    )


def _cost(node: Node, depth: int) -> tuple[Shape, float]:
    match node:
        case Pool():
            return pool_cost(node, depth)
        case Number():
            return Shape(node.value, node.value, 1, 0), 0
        case Negative() | Absolute():
            shape, seconds = _cost(node.operand, depth)
            limits = unary_bounds(node, (shape.low, shape.high))
            return shaped(limits, shape.size, shape.bits), seconds + shape.size * 5 * STEP
    left, seconds = _cost(node.operands[0], depth)
    for operand in node.operands[1:]:
        right, right_seconds = _cost(operand, depth)
        left, join_seconds = _joined(node.name, left, right)
        seconds += right_seconds + join_seconds
    return left, seconds


def _joined(name: str, left: Shape, right: Shape) -> tuple[Shape, float]:
    limits = joined_bounds(name, (left.low, left.high), (right.low, right.high))
    bits = left.bits + right.bits
    if name in ("min", "max"):
        size = left.size + right.size
        each = 4 * STEP + 2 * product_time(left.bits, right.bits) + 3 * sum_time(bits)
        return shaped(limits, size, bits), size * each
    shape = shaped(limits, left.size * right.size, bits)
    seconds = added_time(left, right) if name == "+" else pairwise_time(left, right) * 1.5
    return shape, seconds + shape.size * 3 * STEP

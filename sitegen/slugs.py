"""Names fit for an address."""

import re
import unicodedata
from collections.abc import Container
from itertools import count

LONGEST = 60


def slug(text: str) -> str:
    """ "Daño y críticos" gives "dano-y-criticos"."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "-".join(re.findall(r"[^\W_]+", "".join(letters).lower()))[:LONGEST].rstrip("-")


def unused(name: str, taken: Container[str]) -> str:
    """The name itself, or else with the first number that makes it new."""
    if name not in taken:
        return name
    return next(numbered for n in count(2) if (numbered := f"{name}-{n}") not in taken)

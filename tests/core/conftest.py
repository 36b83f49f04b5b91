import random

import pytest

from rules_core.dice import RandomFaces
from rules_core.door import calls


@pytest.fixture
def seeded(monkeypatch):
    """The door's dice follow a seed, in place of the operating system."""
    chance = random.Random(5315)
    monkeypatch.setattr(calls, "RandomFaces", lambda: RandomFaces(chance))

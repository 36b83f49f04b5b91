from random import Random

import pytest


@pytest.fixture(autouse=True)
def seeded_coins(monkeypatch):
    """Tosses with no faces given fall the same way on every run."""
    monkeypatch.setattr("rules_core.dice.faces._SYSTEM", Random(5315))

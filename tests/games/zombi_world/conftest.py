from random import Random

import pytest


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    monkeypatch.setattr("rules_core.dice.faces._SYSTEM", Random(6))

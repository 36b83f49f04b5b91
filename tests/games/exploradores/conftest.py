import pytest


@pytest.fixture(autouse=True)
def seeded_coins(seeded):
    """Every test here tosses by the seed."""

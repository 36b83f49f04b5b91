import pytest
from generator.small_site import SmallSite


@pytest.fixture
def site(tmp_path):
    return SmallSite(tmp_path)

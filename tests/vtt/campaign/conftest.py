import pytest

from tests.vtt.campaign.keeping import furnish
from tests.vtt.maps.conftest import storage  # noqa: F401


@pytest.fixture
def campaign(sit):
    return furnish(sit("break_rpg"))

import pytest

from tests.released.stored import RELEASES
from tests.services import postgresql  # noqa: F401


@pytest.fixture(params=RELEASES, ids=str)
def release(request):
    return request.param

import pytest

from harness.services import postgresql  # noqa: F401
from tests.released.stored import RELEASES


@pytest.fixture(params=RELEASES, ids=str)
def release(request):
    return request.param

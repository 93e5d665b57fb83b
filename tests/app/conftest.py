import pytest
from phone import Phone


@pytest.fixture
def phone():
    return Phone()

import pytest

from tests.support import third_game


@pytest.fixture(autouse=True)
def with_the_third_game():
    third_game.register()
    yield
    third_game.unregister()

from tests.device.conftest import browser  # noqa: F401

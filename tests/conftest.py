import pytest
from playwright.sync_api import sync_playwright

from tests.programs import chromium_path


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=chromium_path(playwright))
        yield chromium
        chromium.close()

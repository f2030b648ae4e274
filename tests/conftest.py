import pytest
from playwright.sync_api import sync_playwright

from tests.programs import chromium_path

# Even headless, Chromium renders its own toolbar for every window, which is a quarter of a short test's time.
NO_TOOLBAR = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=chromium_path(playwright), args=[NO_TOOLBAR])
        yield chromium
        chromium.close()

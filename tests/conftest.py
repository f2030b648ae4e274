import pytest
from playwright.sync_api import sync_playwright

from harness.programs import chromium_path

# Even headless, Chromium renders its own toolbar for every window, which is a quarter of a short test's time.
NO_TOOLBAR = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"
# A test's page closes before optimising Pyodide has paid off, which is a third of its CPU time.
BASELINE_COMPILER = "--js-flags=--liftoff-only"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=chromium_path(playwright), args=[NO_TOOLBAR, BASELINE_COMPILER]
        )
        yield chromium
        chromium.close()

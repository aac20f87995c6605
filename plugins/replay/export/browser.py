"""A headless Chromium, for the commands that draw or run what a reader would see."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from replay.core.errors import ReplayError
from replay.core.installing import install_command

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Playwright

# The flag replaces Playwright's own list, so those that keep Chromium off the network are repeated.
_FEATURES_OFF = (
    "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled,"
    "LensOverlay,HttpsUpgrades,PaintHolding,DestroyProfileOnBrowserClose,"
    # Each new context would spend a second of CPU on a toolbar that nobody sees.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,InitialWebUI,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess"
)
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    f"--disable-features={_FEATURES_OFF}",
]


def chromium_path() -> str | None:
    """The Chromium that `CHROMIUM` names or that is on the path; None for Playwright's own."""
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    return next((found for name in names if name and (found := shutil.which(name))), None)


def launch(playwright: "Playwright", *flags: str) -> "Browser":
    """Start a Chromium that asks no host for anything by itself."""
    return playwright.chromium.launch(executable_path=chromium_path(), args=[*_FLAGS, *flags])


@contextmanager
def chromium() -> Iterator["Browser"]:
    """A running browser. If there is none to start, the error says what to install."""
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        raise ReplayError(f"this needs a browser. Run: {install_command('export')}") from None
    with sync_playwright() as playwright:
        try:
            browser = launch(playwright)
        except Error as error:
            raise ReplayError(
                f"Chromium did not start: {error.message.splitlines()[0]}\n"
                "Run `playwright install chromium`, or set CHROMIUM to the path of one."
            ) from None
        with browser:
            yield browser

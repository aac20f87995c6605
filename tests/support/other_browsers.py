"""Firefox and WebKit, through WebDriver, since Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from support.browser import TIMEOUT_MS


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not installed; .ci/run gets it")


@contextmanager
def _screen():
    """The variables for a virtual screen. WebKit needs one, and Firefox does for WebGL."""
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0"]
    with subprocess.Popen([*command, "1280x1400x24"], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        finally:
            server.terminate()


def _firefox(variables):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.set_preference("webgl.force-enabled", True)  # There is no GPU.
    service = webdriver.FirefoxService(_program("geckodriver"), env=variables)
    return webdriver.Firefox(options, service)


def _webkit(variables):
    driver, options = _program("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=variables))


BROWSERS = {"firefox": _firefox, "webkit": _webkit}


@contextmanager
def driving(name):
    with _screen() as variables, BROWSERS[name](variables) as driver:
        driver.set_script_timeout(TIMEOUT_MS / 1000)
        driver.set_window_size(900, 1300)
        yield driver

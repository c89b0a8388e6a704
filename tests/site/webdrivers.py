"""Firefox and WebKitGTK under Selenium. Every program is named, so Selenium downloads none."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from tests.browser.conftest import lacking


def program(name):
    return shutil.which(name) or lacking(name)


@contextmanager
def _refusing_port():
    """As a browser's proxy, it keeps the browser from every host but loopback."""
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield unheard.getsockname()[1]


@contextmanager
def _display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    with _refusing_port() as port:
        options.proxy = webdriver.Proxy(
            {"proxyType": "manual", "httpProxy": f"127.0.0.1:{port}", "sslProxy": f"127.0.0.1:{port}"}
        )
        options.set_preference("network.proxy.failover_direct", False)
        options.set_preference("network.proxy.allow_bypass", False)
        options.set_preference("network.dns.disabled", True)
        with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as browser:
            yield browser


@contextmanager
def webkit():
    driver, options = program("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    with _display() as display, _refusing_port() as port:
        for argument in ("--automation", f"--proxy=http://127.0.0.1:{port}", "--ignore-host=127.0.0.1"):
            options.add_argument(argument)
        without_a_gpu = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(driver, env=os.environ | without_a_gpu | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as browser:
            yield browser

"""A real JupyterLab in a real browser, for tests and for the docs' screenshots."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

PANEL = ".jp-NotebookPanel:not(.lm-mod-hidden)"


@contextmanager
def browser_page(**options):
    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    if not chromium and not (os.environ.get("CI") and sys.platform == "linux"):
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(**{"viewport": {"width": 1280, "height": 900}, **options})
        page.set_default_timeout(90_000)
        yield page


@contextmanager
def server(*command, env=os.environ, cwd=None):
    """Starts a Jupyter server, and yields its address and its token."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token, address = secrets.token_hex(8), f"http://127.0.0.1:{port}"
    options = ["--no-browser", f"--port={port}"]
    process = subprocess.Popen([*command, *options], env={**env, "JUPYTER_TOKEN": token}, cwd=cwd)
    try:
        for _ in range(6000):
            assert process.poll() is None, "the server stopped"
            try:
                urllib.request.urlopen(f"{address}/api").close()
                break
            except OSError:
                time.sleep(0.05)
        yield address, token
    finally:
        process.terminate()
        process.wait()


def lab(workspace):
    """As the default too, so that the developer's own course does not remember this folder."""
    env = os.environ | {"SPLITFIRST_WORKSPACE": str(workspace)}
    return server(sys.executable, "-m", "splitfirst", "lab", "--dir", workspace, env=env)


def wait_for_kernel(page):
    page.locator(f"{PANEL} .jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for()


def cell_with(page, text):
    cells = page.locator(f"{PANEL} .jp-CodeCell")
    return cells.filter(has=page.locator(".jp-InputArea", has_text=re.compile(text))).first


def run_cell(page, cell, code=None):
    """Clicks into the cell, types over its code if some is given, and runs it."""
    cell.locator(".cm-content").click()
    if code is not None:
        page.keyboard.press("ControlOrMeta+A")
        page.keyboard.insert_text(code)
    page.keyboard.press("ControlOrMeta+Enter")

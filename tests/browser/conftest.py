import os
import shutil
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screen import Screen
from tests.web.support import server_process
from umpire.store import open_store

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = "--no-sandbox --disable-background-networking --disable-quic --disable-component-update --disable-sync"
DESK = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=40_000)


@pytest.fixture(scope="session")
def browser():
    named = os.environ.get("UMPIRE_TEST_BROWSER")
    path = (shutil.which(named) or named) if named else next(filter(None, map(shutil.which, BROWSERS)), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*QUIET.split(), "--disable-gpu"])


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A real server's address, and a second door into its store."""
    folder = tmp_path_factory.mktemp("games")
    with closing(open_store(folder)) as store, server_process(folder) as (_, address):
        yield address, store


@pytest.fixture
def screens(browser, site):
    """Opens screens, and fails the test if one has logged an error."""

    def open_screen(device=DESK, motion="reduce", kind=Screen, at=site):
        context = contexts.enter_context(browser.new_context(base_url=at[0], reduced_motion=motion, **device))
        opened.append(kind(context.new_page(), at[1]))
        return opened[-1]

    opened = []
    with ExitStack() as contexts:
        yield open_screen
    assert [error for screen in opened for error in screen.errors] == []


@pytest.fixture
def desk(screens):
    return screens(DESK)


@pytest.fixture
def phone(screens):
    return screens(PHONE)

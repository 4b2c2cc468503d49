"""`student` runs a test of this folder once in Firefox and once in WebKit."""

import os
from contextlib import ExitStack

import pytest
from browsers.engines import ENGINES, NotInstalledError, dead_end
from selenium.common.exceptions import JavascriptException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from benchmarks.hosting import hosted

PATIENCE_SECONDS = 90


class Student:
    """Waits for whatever it is asked to touch. `driver` is selenium's, for all else."""

    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def wait_for(self, expression, *arguments):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, [JavascriptException])
        message = f"never true: {expression} {arguments}"
        return wait.until(lambda _: self.evaluate(expression, *arguments), message)

    def open(self, url):
        self.driver.get(url)
        self.find("html:not(.settling):not(.awaiting-fonts)")

    def find(self, selector):
        self.wait_for("document.querySelector(arguments[0]) !== null", selector)
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def reach(self, selector):
        element = self.find(selector)
        self.evaluate("arguments[0].scrollIntoView({block: 'center'})", element)
        return element

    def click(self, selector):
        self.reach(selector).click()

    def enter(self, selector, text):
        """Types in place of what the field holds, and presses Enter."""
        field = self.reach(selector)
        self.evaluate("arguments[0].focus(), arguments[0].select()", field)
        field.send_keys(text, Keys.ENTER)


@pytest.fixture(scope="module")
def proxy():
    with dead_end() as server:
        yield server


@pytest.fixture(scope="module", params=ENGINES)
def student(request, proxy):
    with ExitStack() as stack:
        try:
            driver = stack.enter_context(ENGINES[request.param](proxy))
        except NotInstalledError as error:
            message = f"the {request.param} tests DID NOT RUN: {error} (see docs/building.md)"
            required = os.environ.get("BAYESBOOK_TEST_BROWSERS") == "required"
            (pytest.fail if required else pytest.skip)(message)
        yield Student(driver)


@pytest.fixture
def host(site):
    """The book on a port of its own, so each test starts with nothing stored or cached."""
    with hosted(site) as host:
        yield host

"""System programs that some suites need."""

import os
import shutil

import pytest


def need(*names):
    """The path of the first of these programs that is installed. Without one, skip; in CI, fail."""
    for name in names:
        if path := shutil.which(name):
            return path
    reason = f"the program {names[0]} is not installed"
    if os.environ.get("CI") == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason, allow_module_level=True)

"""Programs that some suites start."""

import os
import shutil

import pytest

# The server runs as shipped, apart from the odds, which would take most of a test's time.
WITHOUT_ODDS = """from croupier.app import cli, workers
async def figures(*arguments): return {}
workers.ProcessWorkers.figures = figures
cli.main()"""


def need(*names):
    """The path of the first of these programs that is installed. Without one, skip; in CI, fail."""
    for name in names:
        if path := shutil.which(name):
            return path
    reason = f"the program {names[0]} is not installed"
    if os.environ.get("CI") == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason, allow_module_level=True)

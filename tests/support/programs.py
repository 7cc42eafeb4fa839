"""Programs and npm packages that some suites need. Without one they skip; in CI, they fail."""

import os
import shutil
from pathlib import Path

import pytest

NODE_MODULES = Path(__file__).parents[2] / "node_modules"
# The server runs as shipped, apart from the odds, which would take most of a test's time.
WITHOUT_ODDS = """from croupier.app import cli, workers
async def figures(*arguments): return {}
workers.ProcessWorkers.figures = figures
cli.main()"""


def need(*names):
    """The path of the first of these programs that is installed."""
    for name in names:
        if path := shutil.which(name):
            return path
    return _do_without(f"the program {names[0]}")


def need_package(name):
    """The folder of an npm package."""
    if not (NODE_MODULES / name).is_dir():
        _do_without(f"the npm package {name}")
    return NODE_MODULES / name


def _do_without(missing):
    reason = f"{missing} is not installed"
    if os.environ.get("CI") == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason, allow_module_level=True)

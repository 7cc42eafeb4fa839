"""The manual is true of the product."""

import re
from pathlib import Path

from tools import config_manual

ROOT = Path(__file__).parents[2]


def test_the_configuration_page_is_current():
    page = config_manual.MANUAL.read_text(encoding="utf-8")
    assert config_manual.manual(page) == page, "run tools/config_manual.py"


def test_every_page_is_in_the_readme_and_every_link_leads_somewhere():
    linked = set()
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
            if page.name == "README.md":
                linked.add(ROOT / target)
    assert set(ROOT.glob("docs/*.md")) <= linked

"""Copies art from npm packages into Croupier, so that installing it needs no Node.

python tools/vendor.py emoji NAME...    pictures of the Fluent set (MIT), for games
"""

import json
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MODULES = ROOT / "node_modules"


def emoji(names):
    icons = json.loads((MODULES / "@iconify-json/fluent-emoji-flat/icons.json").read_text(encoding="utf-8"))["icons"]
    for name in names:
        if name not in icons:
            sys.exit(f"No emoji {name}. Similar: {[known for known in icons if name.split('-')[0] in known][:12]}")
        picture = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{icons[name]["body"]}</svg>\n'
        (ROOT / "src/croupier/kit/emoji" / f"{name}.svg").write_text(picture, encoding="utf-8")


JOBS = {"emoji": emoji}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in JOBS:
        sys.exit(__doc__)
    JOBS[sys.argv[1]](sys.argv[2:])

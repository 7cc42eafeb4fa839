"""In every game, applying what a WebSocket is sent gives exactly the whole scene."""

import json
import random
import subprocess
from functools import cache
from pathlib import Path

import msgspec
import pytest

from croupier import web
from croupier.core.scene import Box, Group, Scene, Text
from croupier.core.settings import write_exact
from croupier.core.words import Phrase
from croupier.web.statuses import LeanWriter, StatusWriter
from croupier.web.wording import Wording
from tests.support.house import default_config
from tests.support.play import game_ids
from tests.support.programs import need
from tests.support.scenes import scenes
from tests.support.wire import LeanReader, Stake, applied, lasting, status_showing

MOST_SCENES = 16
PAGE_READER = Path(web.__file__).parent / "static/js/scene/changes.js"
READ_IN_NODE = """
import { readFileSync } from "node:fs";
const { applyUpdate } = await import(`data:text/javascript;base64,${readFileSync(process.argv[1], "base64")}`);
let status = null;
const statuses = JSON.parse(readFileSync(0, "utf8")).map((update) => (status = applyUpdate(status, update)));
console.log(JSON.stringify(statuses.map(({ legend, ...rest }) => rest)));
"""


def shuffled_scenes():
    """Nodes that come, go, swap places and change their type, also inside a group."""
    chance = random.Random(1)

    def nodes():
        keys = chance.sample("abcdef", chance.randrange(7))
        return tuple(chance.choice([Box(key, 1, 1, 5, 5), Box(key, 0, 1, 5, 5), Text(key, 0, 0, "")]) for key in keys)

    return [Scene(50, (*nodes(), Group("group", 0, 0, nodes()), Group("other", 1, 0, nodes()))) for _ in range(200)]


@cache
def written(id):
    """The game's scenes in each format, while stake and round change now and then, and the reader sometimes watches."""
    chance, wording = random.Random(id), Wording(default_config().texts)
    if id == "shuffled":
        shown = shuffled_scenes()
    else:
        first = scenes(id)[:MOST_SCENES]
        shown = [*first[1::2], *first[::2], *chance.sample(scenes(id), 4), *scenes("mines")[:1]]
    changes, lean, sent, number = StatusWriter(changes=True), LeanWriter(), [], 1
    for scene in shown:
        number += chance.random() < 0.3
        place = "watching" if chance.random() < 0.1 else "round"
        status = status_showing(scene, Stake(chance.choice([100, 100, 100, 250])), place, str(number))
        sent.append([json.loads(writer.write(status, None, wording)) for writer in (StatusWriter(), changes, lean)])
    return sent


@pytest.mark.parametrize("id", [*game_ids(), "shuffled"])
def test_both_formats_add_up_to_the_whole_status(id):
    reader, shown = LeanReader(), {}
    for whole, changed, lean in written(id):
        assert lasting(reader.read(lean)) == lasting(whole)
        place = "round" if whole["round"] else "watching"
        shown = {place: applied(shown.get(place, {}), changed[place]["scene"])}
        assert lasting(shown[place]) == lasting(whole[place]["scene"])


@pytest.mark.parametrize("id", game_ids())
def test_phrases_read_as_the_texts_word_them_under_each_seating(id):
    texts = default_config().texts
    wording = Wording(texts)
    for stake in (Stake(100), Stake(250)):

        def word(value, stake=stake):
            return texts.plain(value, stake) if isinstance(value, Phrase) else write_exact(value)

        for scene in scenes(id)[:MOST_SCENES]:
            assert wording.encode(scene, stake) == msgspec.json.encode(scene, enc_hook=word)


def test_the_page_adds_them_up_alike():
    sent = [(id, whole, lean) for id in (*game_ids(), "shuffled") for whole, _, lean in written(id)]
    command = [need("node"), "--input-type=module", "-e", READ_IN_NODE, PAGE_READER]
    read = json.loads(subprocess.check_output(command, input=json.dumps([lean for *_, lean in sent]).encode()))
    for (id, whole, _), status in zip(sent, read, strict=True):
        assert lasting(status) == lasting(whole), id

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
from croupier.house.base.status import LaterScene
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


@cache
def revealed():
    """Reveals of up to four steps. Further statuses come in the middle of them, some with another stake."""
    chance, wording, lean, sent = random.Random(2), Wording(default_config().texts), LeanWriter(), []

    def whole(scene, stake, id):
        return json.loads(StatusWriter().write(status_showing(scene, stake, id=id), None, wording))

    for number in range(60):
        shown = chance.sample(scenes(chance.choice(["blackjack", "keno", "hilo"])), chance.randint(1, 4))
        steps = tuple(LaterScene(1000 * number + at, scene) for at, scene in enumerate(shown))
        for first in (0, *sorted(chance.choices(range(len(steps)), k=chance.randrange(3)))):
            stake, id = Stake(chance.choice([100, 100, 100, 250])), str(number // 3)
            status = status_showing(steps[first].scene, stake, id=id, later=steps[first + 1 :])
            to_come = [(step.at_ms, whole(step.scene, stake, id)["round"]["scene"]) for step in steps[first:]]
            sent.append((to_come, json.loads(lean.write(status, None, wording))))
    return sent


def assert_shows(round, to_come):
    (now_ms, _), *later = to_come
    earlier = [step for step in round["earlier"] if step["until_ms"] > now_ms]
    assert [step["until_ms"] for step in earlier] == [at_ms for at_ms, _ in later]
    assert lasting([step["scene"] for step in (*earlier, round)]) == lasting([scene for _, scene in to_come])


def test_the_later_steps_of_a_reveal_add_up_too_and_are_sent_once():
    reader = LeanReader()
    for to_come, lean in revealed():
        assert_shows(reader.read(lean)["round"], to_come)
    assert any(len(to_come) > 1 and not lean["round"].keys() & {"scene", "later"} for to_come, lean in revealed())


@pytest.mark.parametrize("id", game_ids())
def test_phrases_read_as_the_texts_word_them_under_each_seating(id):
    texts = default_config().texts
    wording = Wording(texts)
    for stake in (Stake(100), Stake(250)):

        def word(value, stake=stake):
            return texts.plain(value, stake) if isinstance(value, Phrase) else write_exact(value)

        for scene in scenes(id)[:MOST_SCENES]:
            assert wording.encode(scene, stake) == msgspec.json.encode(scene, enc_hook=word)


def read_by_the_page(updates):
    command = [need("node"), "--input-type=module", "-e", READ_IN_NODE, PAGE_READER]
    return json.loads(subprocess.check_output(command, input=json.dumps(updates).encode()))


def test_the_page_adds_up_a_reveal_alike():
    for (to_come, _), status in zip(revealed(), read_by_the_page([lean for _, lean in revealed()]), strict=True):
        assert_shows(status["round"], to_come)


def test_the_page_adds_them_up_alike():
    sent = [(id, whole, lean) for id in (*game_ids(), "shuffled") for whole, _, lean in written(id)]
    read = read_by_the_page([lean for *_, lean in sent])
    for (id, whole, _), status in zip(sent, read, strict=True):
        assert lasting(status) == lasting(whole), id

"""The rules for text components, item stacks and dialogs."""

import ipaddress
import re
from dataclasses import dataclass, field

from tests.minecraft.strict.binary import require

IDENTIFIER = re.compile(r"([a-z0-9_.-]+:)?[a-z0-9_./-]+")
COLOUR = re.compile(
    r"#[0-9a-fA-F]{6}|black|gold|yellow|white|light_purple|dark_purple|(dark_)?(blue|green|aqua|red|gray)"
)
STYLES = {"color", "bold", "italic", "underlined", "strikethrough", "obfuscated"}
CLICK_VALUES = {"run_command": "command", "suggest_command": "command", "open_url": "url"}


def identifier(name):
    require(IDENTIFIER.fullmatch(name), f"{name!r} is not an identifier")
    return name


def java_length(string):
    return len(string.encode("utf-16-le", "surrogatepass")) // 2


class Text(str):
    """A component's plain text. Each of its `runs` is a dict of text, style, and any command, url or hover."""

    runs: list


def text(spec, component):
    runs = list(_runs(spec, component, {}))
    plain = Text("".join(run["text"] for run in runs))
    plain.runs = runs
    return plain


def _runs(spec, component, style):
    if isinstance(component, str):
        component = {"text": component}
    require(isinstance(component, dict) and isinstance(component.get("text"), str), f"{component!r} is not a component")
    old = spec.protocol < 770
    click, hover = ("clickEvent", "hoverEvent") if old else ("click_event", "hover_event")
    unknown = set(component) - STYLES - {"text", "extra", click, hover}
    require(not unknown, f"{spec.version} ignores {unknown} in a component")
    require(COLOUR.fullmatch(component.get("color", "white")), f"{component.get('color')!r} is not a colour")
    require("§" not in component["text"], "a text holds a legacy colour code")
    require(not re.search("[\xa0\u202f]", component["text"]), "a no-break space is drawn as a box")
    require(component.get("extra") != [], "a component's extra is empty")
    style = style | {key: component[key] for key in STYLES & set(component)}
    if event := component.get(click):
        value = event.get("value" if old else CLICK_VALUES[event["action"]])
        require(value and not re.search("[\x00-\x1f\x7f§]", value), f"{event} cannot be clicked")
        require(event["action"] != "open_url" or _java_parses(value), f"bad URL {value}")
        require(event["action"] != "run_command" or not old or value[0] == "/", f"{value} does not start with a slash")
        style = style | {{"run_command": "command", "suggest_command": "suggest"}.get(event["action"], "url"): value}
    if event := component.get(hover):
        style = style | {"hover": text(spec, event.get("contents" if old else "value"))}
    if component["text"]:
        yield style | {"text": component["text"]}
    for child in component.get("extra", ()):
        yield from _runs(spec, child, style)


def _java_parses(url):
    parts = re.fullmatch(r"https?://(?=.)([^/?#]*)([^#\[\]]*)(#[^#]*)?", url)
    if not parts or re.search(r'[\s"<>\\^`{|}]|%(?![0-9a-fA-F]{2})', url):
        return False
    if "[" not in parts[1] and "]" not in parts[1]:
        return True
    try:
        return bool(ipaddress.IPv6Address(re.fullmatch(r"\[(.*)\](:\d{0,9})?", parts[1])[1]))
    except (TypeError, ValueError):
        return False


@dataclass
class Stack:
    id: str
    count: int
    name: Text | None = None
    lore: list = field(default_factory=list)
    components: dict = field(default_factory=dict)


def stack(spec, slot):
    if not slot["itemCount"]:
        return None
    require(0 < slot["itemId"] < len(spec.items), f"there is no item {slot['itemId']}")
    parts = {part["type"]: part["data"] for part in slot["components"]}
    require(len(parts) == len(slot["components"]), "an item has a component twice")
    require(0 < slot["itemCount"] <= 99 and 0 < parts.get("max_stack_size", 1) <= 99, "a stack is too large")
    require(len(parts.get("lore", ())) <= 256, "an item has too much lore")
    identifier(parts.get("item_model", "none"))
    name = text(spec, parts["custom_name"]) if "custom_name" in parts else None
    lore = [text(spec, line) for line in parts.get("lore", ())]
    return Stack(spec.items[slot["itemId"]], slot["itemCount"], name, lore, parts)


def dialog(spec, fields):
    """Returns the dialog with its components as `Text`."""
    require(fields["type"] in ("minecraft:multi_action", "minecraft:notice"), f"unknown dialog {fields['type']}")
    require(fields["type"] == "minecraft:notice" or fields.get("actions"), "a dialog has no actions")
    require(fields.get("columns", 1) > 0, "a dialog has no columns")
    fields["title"] = text(spec, fields["title"])
    for part in fields.get("body", ()):
        require(part["type"] == "minecraft:plain_message" and 1 <= part.get("width", 1) <= 1024, f"bad body {part}")
        part["contents"] = text(spec, part["contents"])
    for button in [*fields.get("actions", ()), *(fields[key] for key in ("exit_action", "action") if key in fields)]:
        require(1 <= button.get("width", 1) <= 1024, "a button's width is outside 1 to 1024")
        require(button["action"]["type"] == "minecraft:dynamic/custom", f"unknown action {button['action']}")
        identifier(button["action"]["id"])
        button.update({key: text(spec, button[key]) for key in ("label", "tooltip") if key in button})
    for control in fields.get("inputs", ()):
        _check_input(spec, control)
    return fields


def _check_input(spec, control):
    require(re.fullmatch(r"\w+", control["key"]), f"{control['key']!r} cannot be an input's key")
    control["label"] = text(spec, control["label"])
    require(control["type"] == "minecraft:text", f"unknown input {control['type']}")
    require(java_length(control["initial"]) <= control["max_length"] > 0, "a text input starts too long")

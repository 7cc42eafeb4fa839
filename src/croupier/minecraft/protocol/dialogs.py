"""Dialog screens, for clients with `has_dialogs`. A button answers with an `events.DialogAction`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from croupier.minecraft.protocol import nbt
from croupier.minecraft.protocol.codec import varint
from croupier.minecraft.protocol.text import Text, component
from croupier.minecraft.protocol.wire import Wire

NAMESPACE = "croupier:"


@dataclass(frozen=True)
class Button:
    label: Text
    action: str
    """Lower-case letters, digits and `_-./`."""
    values: Mapping[str, str] = field(default_factory=dict)
    """Sent back together with the inputs' values."""
    tooltip: Text | None = None
    width: int = 150


@dataclass(frozen=True)
class TextInput:
    key: str
    """Letters, digits and `_`."""
    label: Text
    initial: str = ""
    max_length: int = 32


@dataclass(frozen=True)
class Dialog:
    title: Text
    buttons: Sequence[Button]
    body: Sequence[Text] = ()
    inputs: Sequence[TextInput] = ()
    columns: int = 2
    exit: Button | None = None
    """Shown at the bottom, and pressed by Escape."""


def show(wire: Wire, dialog: Dialog) -> bytes:
    fields: nbt.Compound = {"title": component(wire, dialog.title), "pause": False}
    if dialog.body:
        fields["body"] = [
            {"type": "minecraft:plain_message", "contents": component(wire, part), "width": 300} for part in dialog.body
        ]
    if dialog.inputs:
        fields["inputs"] = [_input(wire, each) for each in dialog.inputs]
    if dialog.buttons:
        fields["type"], fields["columns"] = "minecraft:multi_action", dialog.columns
        fields["actions"] = [_button(wire, button) for button in dialog.buttons]
    else:
        fields["type"] = "minecraft:notice"  # the client refuses an empty list of actions
    if dialog.exit:
        fields["exit_action" if dialog.buttons else "action"] = _button(wire, dialog.exit)
    return wire.packet("show_dialog", varint(0) + nbt.write(fields))


def close(wire: Wire) -> bytes:
    return wire.packet("clear_dialog")


def _button(wire: Wire, button: Button) -> nbt.Compound:
    action = {"type": "minecraft:dynamic/custom", "id": NAMESPACE + button.action, "additions": dict(button.values)}
    fields = {"label": component(wire, button.label), "width": button.width, "action": action}
    if button.tooltip is not None:
        fields["tooltip"] = component(wire, button.tooltip)
    return fields


def _input(wire: Wire, each: TextInput) -> nbt.Compound:
    length = max(each.max_length, 2 * len(each.initial))  # the client counts an emoji twice
    fields = {"key": each.key, "label": component(wire, each.label), "initial": each.initial, "max_length": length}
    return {"type": "minecraft:text"} | fields

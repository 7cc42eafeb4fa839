"""What a game shows: keyed nodes on a stage, a panel beside it, and cues. Both fronts draw the same scene.

The stage is 100 units wide, y grows downwards, and a node's x and y are its centre. Later nodes cover earlier ones.
A scene should stay under 150 nodes, with text at least 3 units high and pressable nodes at least 7 units wide.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from croupier.core.motion import Track
from croupier.core.sound import Sound
from croupier.core.words import Words

Look: TypeAlias = Literal["plain", "raised", "sunken", "panel", "felt", "accent", "chosen", "win", "lose", "muted"]
Effect: TypeAlias = Literal["", "win", "jackpot", "lose", "shake", "turn"]  # "turn" marks the reader's turn
PadKey: TypeAlias = Literal["forward", "back", "left", "right", "jump", "sprint", "left-click", "right-click"]


class Node(Struct, frozen=True, omit_defaults=True, tag_field="type", tag=str.lower, gc=False, cache_hash=True):
    """Anything on the stage. Its key stays the same from one scene to the next."""

    key: str
    x: float
    y: float


class Placed(Node, frozen=True, kw_only=True):
    """What every node may have."""

    turn: float = 0  # degrees clockwise
    scale: float = 1
    opacity: float = 1  # Minecraft shows a sprite whole from 0.5 up, and not at all below
    tracks: tuple[Track, ...] = ()
    move: str = ""  # pressing plays it, while it is on offer
    label: Words = ""  # for screen readers; a node with a move needs one, or a text
    carries: str = ""  # the key of the node that a drag from here takes along; letting go presses what lies under it


class Box(Placed, frozen=True):
    """A rectangle with an optional centred text. Minecraft keeps corners square: draw a disc as a sprite."""

    width: float
    height: float
    look: Look = "plain"
    fill: str = ""  # #rrggbb or #rrggbbaa, in place of the look's colour
    radius: float = 1.5
    text: Words = ""
    size: float = 4
    ink: str = ""


class Line(Placed, frozen=True):
    """A stroke from x, y to x2, y2."""

    x2: float
    y2: float
    width: float = 0.5
    ink: str = "#ffffff"


class Text(Placed, frozen=True):
    """One line of text, which shrinks to fit `width`. With a `number` track, `{}` in it shows the running number."""

    text: Words
    size: float = 4
    look: Look = "plain"
    ink: str = ""
    align: Literal["left", "centre", "right"] = "centre"  # which of its points is at x
    width: float = 96
    decimals: int = 0


class Sprite(Placed, frozen=True):
    """Named art, stretched to this size. `chosen`, `win` and `lose` glow, and `muted` dims."""

    art: str
    width: float
    height: float
    look: Look = "plain"


class Reel(Placed, frozen=True):
    """An endless strip of art behind a window. `number` is the index in the top row; falling, it rolls downwards."""

    strip: tuple[str, ...]
    width: float
    height: float
    rows: int = 3
    number: float = 0
    across: bool = False  # the strip runs from left to right instead
    look: Literal["plain", "muted"] = "plain"


class Group(Placed, frozen=True):
    """Children placed around the group's x and y. A group with a move needs a size to press."""

    children: tuple["AnyNode", ...]
    width: float = 0
    height: float = 0


AnyNode: TypeAlias = Box | Line | Text | Sprite | Reel | Group


class Art(Struct, frozen=True):
    """An SVG picture with a viewBox and no text elements, and what Minecraft shows without the resource pack.

    That is the vanilla `item`, or else `stand_in`: boxes, lines and texts on a 100 by 100 stage that is stretched
    over the sprite. Art with neither is decoration, and is left out.
    """

    svg: str
    item: str = ""
    stand_in: tuple[Box | Line | Text, ...] = ()


class Button(Struct, frozen=True, omit_defaults=True, gc=False, cache_hash=True):
    """A button in the panel. It plays a move, and is disabled while that is not on offer; or runs a command line."""

    label: Words
    move: str = ""
    command: str = ""
    look: Look = "plain"  # `accent` marks the main action
    worth: Track | None = None  # a running multiple, in hundredths; `{}` in the label shows that times the stake


class Fact(Struct, frozen=True, omit_defaults=True, gc=False, cache_hash=True):
    """A labelled value in the panel or the pay table."""

    label: Words
    value: Words
    look: Look = "plain"


class Clock(Struct, frozen=True):
    """A countdown that players may see."""

    label: Words
    from_ms: int
    until_ms: int


class Preview(Struct, frozen=True, omit_defaults=True):
    """What a press will do to a node, played at once while the move travels. Key times count from the press."""

    node: str
    track: Track
    relative: bool = False  # values are added to the property's value at the press
    during: tuple[int, int] | None = None  # only for a press from the first of these round times until the second


class Control(Struct, frozen=True, omit_defaults=True):
    """A key or touch button. `bind` names an entry of the listing's keybinds."""

    bind: str
    label: Words
    move: str
    pad: tuple[PadKey, ...] = ()  # Minecraft's keys
    release: str = ""  # the move for letting go
    tap: Literal["", "stage", "left", "right"] = ""  # the part of the board that a touch or click presses it on
    previews: tuple[Preview, ...] = ()
    release_previews: tuple[Preview, ...] = ()
    sound: Sound | None = None  # a front may play it at the press, in place of the cue that the move brings


class Preset(Struct, frozen=True):
    """A number of a slider that one press chooses."""

    label: Words
    value: int


class Slider(Struct, frozen=True):
    """Chooses the number of a move, while `Game.ranges` has its verb. Minecraft shows it as buttons that step."""

    verb: str
    label: Words  # of the button that plays the move; the number follows it
    step: int = 1  # sliding and stepping stop at its multiples, and at both ends
    presets: tuple[Preset, ...] = ()


class Panel(Struct, frozen=True, omit_defaults=True, gc=False):
    """The parts without coordinates: a sidebar, a phone sheet, or a button row and boss bar."""

    status: Words = ""  # one sentence: what happened, or what to do next
    buttons: tuple[Button, ...] = ()
    facts: tuple[Fact, ...] = ()
    pays: tuple[Fact, ...] = ()
    clock: Clock | None = None
    controls: tuple[Control, ...] = ()
    pays_title: Words = ""  # for a table that lists something other than pays
    slider: Slider | None = None


class Cue(Struct, frozen=True, omit_defaults=True, gc=False):
    """A sound and an effect. Played once when the round's clock reaches it, however many scenes repeat it."""

    at_ms: int
    sound: Sound
    effect: Effect = ""


class Scene(Struct, frozen=True, omit_defaults=True, gc=False):
    """All that a viewer sees of a round. Nodes may move beyond the stage's edge, where they are hidden."""

    height: float
    nodes: tuple[AnyNode, ...]
    panel: Panel = Panel()
    cues: tuple[Cue, ...] = ()

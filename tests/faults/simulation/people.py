"""A simulated player: a connection, what it was shown, and what they might type next."""

from croupier.core.refusal import Refusal
from croupier.house.base.status import Request
from croupier.store.database import StoreError
from croupier.web.statuses import StatusWriter
from tests.cashier.plugins import uuid_of
from tests.support.play import random_options

STAKES = ("10", "25.55", "100", "100", "333", "1k")
JUNK = (
    *("0", "-1k", "NaN", "inf", "1e999", "2,5", "1", "2", "100", "9" * 18, "9" * 40, "9999t", "0.001", "²", "٣"),
    *("\0", "\ud800", "{}", "%croupier_name%", "<red>", "'; DROP TABLE players", "@a", "seats:99", "confirm", "off"),
)
SUNDRIES = (
    *("/daily", "/fair", "/fair lucky", "/again", "/again", "/changebet", "/hint", "/stats", "/history", "/top"),
    *("/shop", "/shop", "/bag", "/case", "/craft", "/exchange 50", "/collection", "/close", "hello", "/limit 40000"),
)


class Person:
    """`way` is how they come in: by `socket`, by plain `http`, or from `minecraft`."""

    def __init__(self, simulation, name, way):
        self.simulation = simulation
        self.name = name
        self.way = way
        self.uuid = uuid_of(name)
        self.token = None
        self.player = None  # while connected
        self.id = None
        self.visit = None
        self.status = None
        self.links = []  # commands that chat has offered
        self.unanswered = {}  # by key
        self.acknowledged = []
        self.rounds = {}  # as last shown, by id

    @property
    def place(self):
        return self.simulation.house.places.of(self.player)

    async def connect(self):
        house = self.simulation.house
        try:
            if self.way == "minecraft":
                player = await house.accounts.for_minecraft(self.uuid, self.name)
            else:
                self.token = self.token or await house.tokens.sign_up(self.name)
                player = await house.tokens.by_token(self.token)
                assert player, f"{self.name} has lost their account"
        except Refusal as refusal:
            if refusal.code == "name-taken":
                self.name += "x"
            return
        assert self.id in (None, player.id), f"{self.name} was given another wallet"
        if self.player is None:
            self.player, self.id, self._writer = player, player.id, StatusWriter(changes=self.way != "http")
            if self.way != "http":
                self.visit = house.sessions.enter(player, self, "web" if self.way == "socket" else "minecraft")
                self.visit.waits_until_due = self.way == "socket"
            for request in [*self.unanswered.values(), Request()]:
                self.send(request)

    def disconnect(self):
        if self.visit:
            self.visit.close()
        self.player = self.visit = None

    def send(self, request):
        self.unanswered[request.key] = request
        self.simulation.note(self.name, request)
        self.simulation.spawn(self.visit.send(request) if self.visit else self._ask(self.player, request))

    async def _ask(self, player, request):
        try:
            self._writer = StatusWriter()
            self.update(await self.simulation.house.sessions.ask(player, request), request.key, is_prompt=False)
        except Refusal as refusal:
            self.refused(refusal, request.key)
        except StoreError:  # as the web front answers it
            self.refused(Refusal("store-down"), request.key)

    # The listener

    def update(self, status, key, is_prompt=True):
        self.status = status
        if (request := self.unanswered.pop(key, None)) and key:
            self.acknowledged = [*self.acknowledged[-9:], request]
        self.links += [span.command for message in status.messages for span in message.spans if span.command]
        del self.links[:-4]
        self.simulation.shown(self, status, self._writer.write(status, key, self.simulation.wording), is_prompt)

    def refused(self, refusal, key):
        self.unanswered.pop(key, None)
        self.simulation.was_refused(self, refusal)

    def dismissed(self, reason):
        raise AssertionError("nobody is banned here")

    # What to do next

    def next_request(self, chance):
        key, round = f"{chance.getrandbits(48):x}", self.status and self.status.round
        is_playing = round and not round.over and not round.paused and round.shown
        if is_playing and round.offers and chance.random() < 0.93:
            return self.move(chance, key)
        if chance.random() < 0.1:
            return self._junk(chance, key)
        if (commands := self._clickable()) and chance.random() < (0.8 if self.status.screen else 0.3):
            return Request(key, chance.choice(commands).replace("{}", chance.choice(STAKES)))
        if is_playing and chance.random() < 0.85:
            return None
        return Request(key, chance.choice(SUNDRIES) if chance.random() < 0.15 else self._opening(chance))

    def move(self, chance, key):
        round = self.status.round
        seen_ms = chance.choice((None, round.now_ms, round.now_ms + 100, 0, 2**53))
        return Request(key, round=round.id, move=chance.choice(round.offers), seen_ms=seen_ms)

    def _clickable(self):
        if not (status := self.status):
            return []
        if screen := status.screen:
            parts = (*screen.entries, *screen.actions, *([screen.field] if screen.field else ()))
            return [part.command for part in parts if part.command and "/timeout" not in part.command]
        rounds = [round for round in (status.round, status.watching) if round]
        buttons = [button for round in rounds for button in (*round.after, *round.scene.panel.buttons)]
        return [*(button.command for button in buttons if button.command), *self.links]

    def _opening(self, chance):
        simulation = self.simulation
        entry = simulation.house.catalogue[simulation.pick_game()]
        stake, other = chance.choice(STAKES), chance.choice(simulation.people).name
        options = " ".join(random_options(entry.game, chance).values())
        if chance.random() < 0.05:
            return f"/watch {chance.choice((other, entry.id))}"
        if entry.listing.seating == "match":
            seats = f"seats:{chance.choice(entry.game.seat_counts())}"
            simulation.invite(f"{entry.command} join")
            verbs = (*[f"create {stake} {seats}"] * 4, f"duel {other} {stake}", f"practice {seats}", "start")
            return f"{entry.command} {chance.choice(verbs)}"
        if entry.listing.seating == "table":
            simulation.invite("/bj join")
            return chance.choice(("/bj join", "/bj join", "/bj watch 1"))
        return f"{entry.command} {stake if entry.listing.stake == 'typed' else ''} {options}"

    def _junk(self, chance, key):
        if chance.random() < 0.2 and self.status and self.status.round:
            return Request(key, round=self.status.round.id, move=chance.choice((*JUNK, "leave", "idle", "join {}")))
        command = chance.choice(self.simulation.house.commands.available(self.player))
        words = [command.names[0]]
        while command.subcommands and chance.random() < 0.7:
            command = chance.choice(command.subcommands)
            words.append(command.names[0])
        names = [person.name for person in self.simulation.people]
        return Request(key, "/" + " ".join(words + chance.choices([*JUNK, *names], k=chance.randrange(4))))

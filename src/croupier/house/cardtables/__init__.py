"""Blackjack tables: up to four players and one dealer, round after round."""

from croupier.house.cardtables import commands, placeholders
from croupier.house.cardtables.room import CardRoom
from croupier.house.house import House


def install(house: House) -> None:
    for entry in house.catalogue.values():
        if entry.listing.seating == "table":
            room = CardRoom(house, entry.id)
            commands.install(room)
            placeholders.install(room)

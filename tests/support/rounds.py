"""What a seat is offered and shown in a round that is played without a house."""

from croupier.core.scene import Group


def offers(round, seat=0):
    return [offer.move for offer in round.game.offers(round.game.view(round.state, seat))]


def scene(round, seat=0):
    return round.game.draw(round.game.view(round.state, seat))


def node(round, *keys):
    """A node of the scene, by its key and those of the groups around it."""
    nodes = scene(round).nodes
    for key in keys:
        found = next(each for each in nodes if each.key == key)
        nodes = found.children if isinstance(found, Group) else ()
    return found


def value(node, property, at_ms):
    return next(track for track in node.tracks if track.property == property).value_at(at_ms)

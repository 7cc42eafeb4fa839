import pytest

from tests.catalogue import test_rules
from tests.support.play import default_game


def test_the_secrets_check_catches_a_view_that_leaks(monkeypatch):
    game = default_game("mines")
    test_rules.played("mines", 0)
    honest = game.view
    monkeypatch.setattr(game, "view", lambda state, seat: test_rules.replace(honest(state, seat), mines=state.mines))
    with pytest.raises(AssertionError, match="mines"):
        test_rules.test_states_that_differ_only_in_secrets_look_the_same("mines")

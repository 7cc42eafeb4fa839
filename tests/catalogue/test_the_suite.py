import pytest
from msgspec.structs import replace

from tests.support.play import default_game, played
from tests.support.secrets import assert_secrets_do_not_show


def test_the_secrets_check_catches_a_view_that_leaks(monkeypatch):
    game = default_game("mines")
    played("mines", 0)
    honest = game.view
    monkeypatch.setattr(game, "view", lambda state, seat: replace(honest(state, seat), mines=state.mines))
    with pytest.raises(AssertionError, match="mines"):
        assert_secrets_do_not_show("mines")

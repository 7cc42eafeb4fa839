import apsw
import pytest

from croupier.store.database import StoreError
from croupier.store.sqlite import SqliteDatabase


def test_a_file_that_is_refused_is_closed_while_the_refusal_is_still_being_handled(tmp_path):
    (path := tmp_path / "croupier.db").write_text("not a database" * 100)
    before = apsw.connections()
    with pytest.raises(StoreError) as refusal:
        SqliteDatabase(path)
    assert [each for each in apsw.connections() if each not in before] == []
    assert "not a database" in str(refusal.value)

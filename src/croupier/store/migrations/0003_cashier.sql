-- Money or things on their way to or from the owner's server. The id is also the ref of its transfers.
CREATE TABLE passages (
    id $ID,
    player BIGINT NOT NULL,
    direction TEXT NOT NULL CHECK (direction IN ('in', 'out')),
    asset TEXT NOT NULL,
    amount BIGINT NOT NULL CHECK (amount > 0),
    state TEXT NOT NULL CHECK (state IN ('waiting', 'sent', 'parked', 'done', 'returned')),
    created_ms BIGINT NOT NULL,
    node INTEGER NOT NULL, -- the process that looks after it
    moved BIGINT NOT NULL,
    command TEXT NOT NULL,
    reply TEXT NOT NULL,
    reason TEXT NOT NULL,
    settled_by TEXT NOT NULL
);
CREATE INDEX passages_by_state ON passages (state);
CREATE INDEX passages_by_player ON passages (player, id);

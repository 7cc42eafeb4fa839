-- Amounts are whole minor units, and times are milliseconds since 1970.

CREATE TABLE players (
    id $ID,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    uuid TEXT UNIQUE, -- none for a guest
    created_ms BIGINT NOT NULL,
    next_seed $BLOB NOT NULL,
    last_round BIGINT
);

CREATE TABLE tokens (hash $BLOB PRIMARY KEY, player BIGINT NOT NULL, created_ms BIGINT NOT NULL) $KEYED;

-- Small JSON values of a player, or of the house as owner 0.
CREATE TABLE notes (owner BIGINT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (owner, name)) $KEYED;

-- A ring of each player's latest request keys.
CREATE TABLE requests (
    player BIGINT, slot INTEGER, serial BIGINT NOT NULL, digest $BLOB NOT NULL, PRIMARY KEY (player, slot)
) $KEYED;

CREATE TABLE balances (
    player BIGINT, asset TEXT, amount BIGINT NOT NULL CHECK (amount >= 0), PRIMARY KEY (player, asset)
) $KEYED;

-- A transfer is both postings of a double entry. Its key makes a second payment of a round impossible.
-- Accounts below zero are the house's own; they have no row in balances, so no row is hot.
CREATE TABLE transfers (
    ref BIGINT,
    n INTEGER,
    at_ms BIGINT NOT NULL,
    kind TEXT NOT NULL,
    source BIGINT NOT NULL,
    target BIGINT NOT NULL,
    asset TEXT NOT NULL,
    amount BIGINT NOT NULL CHECK (amount > 0),
    PRIMARY KEY (ref, n)
) $KEYED;

CREATE VIEW postings AS
SELECT ref, source AS account, asset, -amount AS amount FROM transfers
UNION ALL
SELECT ref, target AS account, asset, amount FROM transfers;

CREATE TABLE configs (hash TEXT PRIMARY KEY, body TEXT NOT NULL);

-- `player` is set for a solo round.
CREATE TABLE open_rounds (
    id $ID, player BIGINT, paused INTEGER NOT NULL, held BIGINT NOT NULL, record $BLOB NOT NULL
);
CREATE INDEX paused_rounds ON open_rounds (player) WHERE paused = 1;

CREATE TABLE rounds (id $ID, game TEXT NOT NULL, ended_ms BIGINT NOT NULL, record $BLOB NOT NULL);

CREATE TABLE seats (
    player BIGINT,
    round BIGINT,
    game TEXT NOT NULL,
    ended_ms BIGINT NOT NULL,
    asset TEXT NOT NULL,
    staked BIGINT NOT NULL,
    paid BIGINT NOT NULL,
    result TEXT NOT NULL,
    PRIMARY KEY (player, round)
) $KEYED;

-- A player's record of one game. Money counts only the game's usual currency.
CREATE TABLE records (
    player BIGINT,
    game TEXT,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    staked BIGINT NOT NULL,
    paid BIGINT NOT NULL,
    best_win BIGINT NOT NULL,
    high_score BIGINT NOT NULL,
    tally TEXT NOT NULL,
    PRIMARY KEY (player, game)
) $KEYED;
CREATE INDEX records_by_game ON records (game);

-- Each server process adds to its own rows. The squares give a measured return its confidence band.
CREATE TABLE totals (
    hour BIGINT,
    game TEXT,
    asset TEXT,
    node INTEGER,
    rounds BIGINT NOT NULL,
    staked DOUBLE PRECISION NOT NULL,
    paid DOUBLE PRECISION NOT NULL,
    staked_squared DOUBLE PRECISION NOT NULL,
    paid_squared DOUBLE PRECISION NOT NULL,
    staked_by_paid DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (hour, game, asset, node)
) $KEYED;

-- What lets several processes share one database. With SQLite, nodes and claims stay empty.

-- A process's lease. Term 0 marks a free number. `commits` tells whether a commit with no answer went through.
CREATE TABLE nodes (node INTEGER PRIMARY KEY, term BIGINT NOT NULL, until_ms BIGINT NOT NULL, commits BIGINT NOT NULL);

-- Only `node` may change this player. Below zero, they have been left to that node, which has yet to take them up.
-- The revision rises whenever other processes' copies of the player may have gone stale.
CREATE TABLE claims (player BIGINT PRIMARY KEY, node INTEGER, revision BIGINT NOT NULL, wanted_by INTEGER) $KEYED;
CREATE INDEX held_claims ON claims (node) WHERE node IS NOT NULL;

-- The process that runs the round, or below zero, the one that it has been left to.
ALTER TABLE open_rounds ADD COLUMN node INTEGER NOT NULL DEFAULT 0;

-- Each player's latest one-time sign-in link.
CREATE TABLE links (player BIGINT PRIMARY KEY, hash $BLOB NOT NULL UNIQUE, until_ms BIGINT NOT NULL) $KEYED;

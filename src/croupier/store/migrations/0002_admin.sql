-- What admins have done. The actor is 0 for the console. Names are kept as they were at the time.
CREATE TABLE admin_log (
    id $ID,
    at_ms BIGINT NOT NULL,
    actor BIGINT NOT NULL,
    actor_name TEXT NOT NULL,
    action TEXT NOT NULL,
    player BIGINT NOT NULL,
    player_name TEXT NOT NULL,
    subject TEXT NOT NULL,
    asset TEXT NOT NULL,
    amount BIGINT NOT NULL,
    reason TEXT NOT NULL
);
CREATE INDEX admin_log_by_player ON admin_log (player, id);

CREATE TABLE owner_links (hash $BLOB PRIMARY KEY, until_ms BIGINT NOT NULL) $KEYED;

-- A player's transfers outside rounds. Those of rounds are found through seats, so play never writes these indexes.
CREATE INDEX wallet_debits ON transfers (source, ref) WHERE kind NOT IN ('stake', 'payout', 'take', 'refund', 'prize');
CREATE INDEX wallet_credits ON transfers (target, ref) WHERE kind NOT IN ('stake', 'payout', 'take', 'refund', 'prize');

-- Finished days of totals, summed, so that years of play are still few rows.
CREATE TABLE daily_totals (
    day BIGINT,
    game TEXT,
    asset TEXT,
    rounds BIGINT NOT NULL,
    staked DOUBLE PRECISION NOT NULL,
    paid DOUBLE PRECISION NOT NULL,
    staked_squared DOUBLE PRECISION NOT NULL,
    paid_squared DOUBLE PRECISION NOT NULL,
    staked_by_paid DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (day, game, asset)
) $KEYED;

-- What all wallets held, sampled each hour.
CREATE TABLE supply (asset TEXT, hour BIGINT, amount DOUBLE PRECISION NOT NULL, PRIMARY KEY (asset, hour)) $KEYED;

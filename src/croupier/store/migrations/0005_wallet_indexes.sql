-- The same indexes, without NOT IN: SQLite builds a table for such a list at every insert, which tripled its cost.
DROP INDEX wallet_debits;
DROP INDEX wallet_credits;
CREATE INDEX wallet_debits ON transfers (source, ref)
WHERE kind <> 'stake' AND kind <> 'payout' AND kind <> 'take' AND kind <> 'refund' AND kind <> 'prize';
CREATE INDEX wallet_credits ON transfers (target, ref)
WHERE kind <> 'stake' AND kind <> 'payout' AND kind <> 'take' AND kind <> 'refund' AND kind <> 'prize';

-- The time of an open round's latest wake, where that alone has changed it since its row was written.
CREATE TABLE wakes (round $ID, at_ms BIGINT NOT NULL);

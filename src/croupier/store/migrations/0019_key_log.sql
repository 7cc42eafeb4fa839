-- The request keys of one commit, until they have been filed in request_keys, where one row then holds several digests.
CREATE TABLE key_log (number $ID, keys $BLOB NOT NULL);

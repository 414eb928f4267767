-- A run that is continued is recorded again under the same key.
ALTER TABLE runs ADD run_key INTEGER;
CREATE UNIQUE INDEX run_keys ON runs (run_key) WHERE run_key IS NOT NULL;

-- AUTOINCREMENT keeps a deleted run's id from being used again, and only a new table can have it.
CREATE TABLE new_runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    ended TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    mode TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    party INTEGER NOT NULL,
    map TEXT,
    score INTEGER NOT NULL,
    wave INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    completed INTEGER NOT NULL,
    bots_only INTEGER NOT NULL DEFAULT 0,
    -- A run that is continued is recorded again under the same key.
    run_key INTEGER,
    season INTEGER NOT NULL,
    -- An expedition's Threat or daily: 'threat-3' or 'daily-2027-01-31'.
    challenge TEXT NOT NULL DEFAULT 'threat-1'
) STRICT;

-- Made before the rows are copied, since sorting them all at once would take memory for each.
DROP INDEX boards;
CREATE INDEX boards ON new_runs (season, mode, difficulty, challenge, party, bots_only, score DESC, id);
CREATE UNIQUE INDEX run_keys ON new_runs (run_key) WHERE run_key IS NOT NULL;

-- The players of a run that was deleted with sqlite3 are still there, and show that its id was used.
INSERT INTO sqlite_sequence (name, seq) SELECT 'new_runs', coalesce(max(run), 0) FROM shares;

-- Every run so far is in the first season.
INSERT INTO new_runs
SELECT *, coalesce((SELECT min(bot) FROM shares WHERE run = runs.id), 0), NULL, 1, 'threat-1' FROM runs;

DROP TABLE runs;
ALTER TABLE new_runs RENAME TO runs;

-- sqlite3 enforces no foreign key unless it is asked to.
DELETE FROM shares WHERE run NOT IN (SELECT id FROM runs);
CREATE TRIGGER delete_shares AFTER DELETE ON runs BEGIN
    DELETE FROM shares WHERE run = old.id;
END;

-- In seconds since 1970. A ban with no end has NULL.
ALTER TABLE bans ADD until INTEGER;
ALTER TABLE bans ADD reason TEXT NOT NULL DEFAULT '';

CREATE TABLE mutes (
    target TEXT PRIMARY KEY,
    names TEXT NOT NULL,
    until INTEGER,
    reason TEXT NOT NULL DEFAULT ''
) STRICT;

-- Whose installations played in each run.
CREATE TABLE player_keys (
    run INTEGER NOT NULL,
    key TEXT NOT NULL,
    PRIMARY KEY (run, key)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER delete_player_keys AFTER DELETE ON runs BEGIN
    DELETE FROM player_keys WHERE run = old.id;
END;

-- A run that the host removed may still be in a room's save, and must not be recorded from there.
CREATE TABLE removed_runs (run_key INTEGER PRIMARY KEY) STRICT;

CREATE TRIGGER note_removed_run AFTER DELETE ON runs WHEN old.run_key IS NOT NULL BEGIN
    INSERT OR IGNORE INTO removed_runs VALUES (old.run_key);
END;

-- The rooms that are open, each as JSON.
CREATE TABLE rooms (
    name TEXT PRIMARY KEY,
    run_key INTEGER,
    saved TEXT NOT NULL
) STRICT;

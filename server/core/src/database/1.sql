CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    ended TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    mode TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    party INTEGER NOT NULL,
    map TEXT,
    score INTEGER NOT NULL,
    wave INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    completed INTEGER NOT NULL
) STRICT;

CREATE INDEX boards ON runs (mode, difficulty, party, score DESC, id);

CREATE TABLE shares (
    run INTEGER NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    place INTEGER NOT NULL,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    bot INTEGER NOT NULL,
    PRIMARY KEY (run, place)
) STRICT, WITHOUT ROWID;

CREATE TABLE bans (
    target TEXT PRIMARY KEY,
    names TEXT NOT NULL
) STRICT;

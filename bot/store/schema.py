"""The database's formats. Each script takes it from one to the next, and is never edited."""

_TABLES = """
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    chat_id INTEGER,
    topic INTEGER,
    closed_at REAL,
    state TEXT NOT NULL
);
CREATE INDEX tables_by_closing ON tables (closed_at);
CREATE INDEX tables_by_chat ON tables (chat_id);

CREATE TABLE rounds (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);

CREATE TABLE mentions (
    person_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (person_id, table_id)
) WITHOUT ROWID;
CREATE INDEX mentions_by_table ON mentions (table_id);

CREATE TABLE posts (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    chat_id INTEGER NOT NULL,
    topic INTEGER,
    subject TEXT NOT NULL,
    made_at REAL NOT NULL,
    message_id INTEGER,
    rings INTEGER NOT NULL,
    round INTEGER NOT NULL,
    notice TEXT
);

CREATE TABLE profiles (person_id INTEGER PRIMARY KEY, state TEXT NOT NULL);
CREATE TABLE groups (chat_id INTEGER PRIMARY KEY, state TEXT NOT NULL)
"""

_LEAGUE = """
CREATE TABLE results (
    table_id INTEGER NOT NULL,
    chat_id INTEGER,
    finished_at REAL NOT NULL,
    person_id INTEGER NOT NULL,
    place INTEGER NOT NULL,
    has_won INTEGER NOT NULL,
    has_left INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    points INTEGER NOT NULL,
    moons INTEGER NOT NULL,
    queens INTEGER NOT NULL,
    PRIMARY KEY (person_id, table_id)
) WITHOUT ROWID;

CREATE TABLE standings (
    chat_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    person_id INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    mu REAL,
    sigma REAL,
    PRIMARY KEY (chat_id, period, person_id)
) WITHOUT ROWID;

CREATE TABLE names (person_id INTEGER PRIMARY KEY, name TEXT NOT NULL)
"""

_DELIVERY_RECORDS = """
ALTER TABLE posts ADD COLUMN comments_on INTEGER;

CREATE TABLE updates (number INTEGER PRIMARY KEY, key TEXT NOT NULL, event TEXT);

CREATE TABLE sheets (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, message_id)
) WITHOUT ROWID;

CREATE TABLE flood_waits (chat_id INTEGER PRIMARY KEY, until REAL NOT NULL);

CREATE TABLE tallies (
    hour INTEGER NOT NULL,
    what TEXT NOT NULL,
    seconds REAL NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (hour, what, seconds)
) WITHOUT ROWID
"""

# A table's kind becomes its format, at its group's pace. A damaged row is left as it is.
_FORMATS = """
ALTER TABLE rounds ADD COLUMN movers TEXT;

UPDATE posts SET subject = 'to-delete' WHERE subject = 'litter';

UPDATE tables SET state = json_set(
    json_remove(state, '$.kind'),
    '$.format',
    json(CASE json_extract(state, '$.kind')
        WHEN 'practice' THEN '{"is_solo": true, "is_exclusive": false, "is_rated": false}'
        WHEN 'lesson'
            THEN '{"is_solo": true, "is_exclusive": false, "is_rated": false, "deals": "lesson"}'
        ELSE '{"is_solo": false, "is_exclusive": true, "is_rated": true}'
    END)
) WHERE typeof(state) = 'text' AND json_valid(state);

UPDATE tables SET state = json_set(
    state,
    '$.format.time_control.pace',
    coalesce(
        (SELECT json_extract(groups.state, '$.pace') FROM groups
            WHERE groups.chat_id = tables.chat_id AND json_valid(groups.state)),
        'usual'
    )
) WHERE closed_at IS NULL AND typeof(state) = 'text' AND json_valid(state)
"""

# The ratings go, to be worked out anew from the results. Nobody knows when a latecomer sat down,
# so their seat counts as theirs from the round in play.
_CREDIT = """
DELETE FROM standings;

ALTER TABLE posts ADD COLUMN is_buried INTEGER NOT NULL DEFAULT 0
""" + "".join(
    f""";
    UPDATE tables SET state = json_set(
        state, '$.seats[{seat}].since', json_array(json_extract(state, '$.game.round.number'), 0)
    ) WHERE CASE WHEN typeof(state) = 'text' AND json_valid(state)
        THEN json_extract(state, '$.seats[{seat}].is_latecomer') END
    """
    for seat in range(4)
)

# The ratings go again, since months now turn in a time zone, and in two calendars.
_WHOLE_GROUP = """
DELETE FROM standings;

ALTER TABLE posts ADD COLUMN month TEXT;
ALTER TABLE results ADD COLUMN rating INTEGER;
ALTER TABLE results ADD COLUMN rating_change INTEGER;
CREATE INDEX results_by_finish ON results (chat_id, finished_at);

CREATE TABLE open_months (
    chat_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    topic INTEGER,
    ends_at REAL NOT NULL,
    PRIMARY KEY (chat_id, period)
) WITHOUT ROWID;

CREATE TABLE members (
    chat_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    PRIMARY KEY (chat_id, person_id)
) WITHOUT ROWID;
CREATE INDEX members_by_person ON members (person_id);
INSERT INTO members SELECT DISTINCT chat_id, person_id FROM results WHERE chat_id IS NOT NULL;

CREATE TABLE days (day INTEGER PRIMARY KEY, secret BLOB NOT NULL, par INTEGER);

CREATE TABLE tries (
    day INTEGER NOT NULL REFERENCES days ON DELETE CASCADE,
    hash BLOB NOT NULL,
    PRIMARY KEY (day, hash)
) WITHOUT ROWID
"""

# A day keeps the end that it was given, and a month is told once, whatever becomes of TIME_ZONE.
_TIME_ZONES = """
ALTER TABLE days ADD COLUMN ends_at REAL NOT NULL DEFAULT 0;

CREATE TABLE told_months (
    chat_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    PRIMARY KEY (chat_id, period)
) WITHOUT ROWID;
INSERT INTO told_months SELECT chat_id, period FROM standings WHERE period <> 'all'
    EXCEPT SELECT chat_id, period FROM open_months
"""

# A group's options were those that an admin had set, or else the usual ones. Now the first are its
# defaults, and the rest come from its last game. A post on screen now rings only if it owes a ring.
_LAST_GAMES = """
UPDATE groups SET state = json_set(state, '$.defaults', json_object(
    'scoring', json_extract(state, '$.options.scoring'),
    'target', json_extract(state, '$.options.target')
)) WHERE CASE WHEN typeof(state) = 'text' AND json_valid(state) THEN
    json_extract(state, '$.options.scoring') <> 'classic'
    OR json_extract(state, '$.options.target') <> 100 END;

CREATE TEMPORARY TABLE last_games AS
    SELECT chat_id, id, max(coalesce(closed_at, 1e18)) FROM tables
    WHERE chat_id IS NOT NULL AND id IN (SELECT table_id FROM rounds) GROUP BY chat_id;

DELETE FROM last_games WHERE NOT (
    SELECT typeof(state) = 'text' AND json_valid(state) FROM tables WHERE id = last_games.id
);

INSERT OR IGNORE INTO groups SELECT chat_id, '{}' FROM last_games;

UPDATE groups SET state = json_set(state, '$.last_options', json((
    SELECT json_extract(tables.state, '$.options') FROM last_games JOIN tables USING (id)
    WHERE last_games.chat_id = groups.chat_id
))) WHERE chat_id IN (SELECT chat_id FROM last_games) AND typeof(state) = 'text'
    AND json_valid(state);

DROP TABLE last_games;

UPDATE posts SET rings = 0 WHERE message_id IS NOT NULL
"""

# The ratings go again, since a game now weighs by its length. The games that are still kept are
# listed, and those that someone played alone begin their record.
_PAST_GAMES = """
DELETE FROM standings;
ALTER TABLE standings ADD COLUMN rounds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE days ADD COLUMN par_moves TEXT;

CREATE TABLE listed_games (
    chat_id INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (chat_id, finished_at, table_id)
) WITHOUT ROWID;
CREATE INDEX listed_games_by_table ON listed_games (table_id);

CREATE TABLE solo_results (
    person_id INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    table_id INTEGER NOT NULL,
    level TEXT NOT NULL,
    day INTEGER,
    has_won INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (person_id, finished_at, table_id)
) WITHOUT ROWID;

CREATE TEMPORARY TABLE finished AS SELECT id FROM tables
    WHERE CASE WHEN closed_at IS NOT NULL AND typeof(state) = 'text' AND json_valid(state)
        THEN json_extract(state, '$.ending') IN ('finished', 'ranked-early')
            AND json_array_length(state, '$.game.sheets') END;

INSERT OR IGNORE INTO listed_games
    SELECT chat_id, closed_at, id FROM finished CROSS JOIN tables USING (id) WHERE chat_id;

INSERT OR IGNORE INTO listed_games SELECT part.value, closed_at, tables.id
    FROM finished CROSS JOIN tables USING (id),
        json_tree(json_extract(state, '$.seats', '$.predecessors')) AS part
    WHERE part.fullkey LIKE '%.person.id' AND part.value;

INSERT OR IGNORE INTO solo_results SELECT
    json_extract(state, '$.seats[0].person.id'),
    closed_at,
    id,
    json_extract(state, '$.options.level'),
    json_extract(state, '$.day'),
    0 IN (SELECT value FROM json_each(state, '$.game.standings.winners')),
    json_array_length(state, '$.game.sheets'),
    json_extract(state, '$.game.standings.totals[0]')
FROM finished CROSS JOIN tables USING (id)
WHERE json_extract(state, '$.format.is_solo') AND json_extract(state, '$.seats[0].person.id')
    AND json_extract(state, '$.format.deals') IS NOT 'lesson';

DROP TABLE finished
"""

MIGRATIONS = (
    _TABLES,
    _LEAGUE,
    _DELIVERY_RECORDS,
    _FORMATS,
    _CREDIT,
    _WHOLE_GROUP,
    _TIME_ZONES,
    _LAST_GAMES,
    _PAST_GAMES,
)
VERSION = len(MIGRATIONS)

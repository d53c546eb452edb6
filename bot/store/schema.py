"""The database's formats. Each script takes it from one to the next, and is never edited."""

import contextlib
import sqlite3
from functools import cache

TABLES = "SELECT name FROM sqlite_master WHERE type = 'table'"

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

# A table's `kind` is replaced by a `format`, and an open table takes its group's pace. A damaged
# row is left as it is.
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

# A group's options used to be those that an admin had set, or else the usual ones. What an admin
# set now becomes the group's defaults, and its other options come from its last game. A post that
# is on screen now has `rings` set only if it has yet to ring.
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

# Someone who has been forgotten gets a negative id, which tells them from others like them. If no
# stand-in had moved for them, they had played the game to its end.
_FORGOTTEN_PEOPLE = "".join(
    f"""
    UPDATE tables SET state = json_set(state, '$.seats[{n}].presence', 'here')
    WHERE id IN forgetful AND closed_at AND json_extract(state, '$.seats[{n}].person.id') = 0
        AND NOT coalesce(json_extract(state, '$.seats[{n}].missed'), 0);
    """
    for n in range(4)
) + "".join(
    f"""
    UPDATE tables SET state = json_set(state, '{path}', -(1 << 61) - 8 * id - {number})
    WHERE id IN forgetful AND json_extract(state, '{path}') = 0;
    """
    for number, path in enumerate(
        f"$.{among}[{n}].person.id" for among in ("seats", "predecessors") for n in range(4)
    )
)

# A table's old key becomes the key to its rounds. At a table without a group that key also gave a
# seat, so there the invitation gets a new key. A result takes its scoring from its table, or else
# from the sum of four people's points. Everyone who is named in a table is listed, for /forget.
_SAFE_BY_DEFAULT = f"""
CREATE TABLE forgotten (hash TEXT NOT NULL, at INTEGER NOT NULL, PRIMARY KEY (hash, at))
    WITHOUT ROWID;

CREATE TABLE sightings (
    chat_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    left_at REAL,
    PRIMARY KEY (person_id, chat_id)
) WITHOUT ROWID;
INSERT INTO sightings SELECT chat_id, person_id, NULL FROM members;

CREATE TEMPORARY TABLE sound (id INTEGER PRIMARY KEY, key TEXT, scoring TEXT, is_shown INTEGER);
INSERT INTO sound SELECT id, json_extract(state, '$.key'), json_extract(state, '$.options.scoring'),
    chat_id IS NULL AND json_array_length(state, '$.game.sheets')
FROM tables WHERE CASE WHEN typeof(state) = 'text' THEN json_valid(state) END;

CREATE TEMPORARY TABLE new_keys (old TEXT PRIMARY KEY, new TEXT);
INSERT OR IGNORE INTO new_keys SELECT key, lower(hex(randomblob(16))) FROM sound WHERE is_shown;

UPDATE tables SET state = (
    SELECT json_set(state, '$.round_key', key, '$.key', coalesce(new, key))
    FROM sound LEFT JOIN new_keys ON old = key WHERE sound.id = tables.id
) WHERE id IN (SELECT id FROM sound);

UPDATE tables SET state = json_set(state, '$.round_key', lower(hex(randomblob(16))))
WHERE id IN (SELECT id FROM sound) AND id NOT IN (SELECT table_id FROM rounds);

INSERT OR IGNORE INTO mentions SELECT part.value, tables.id
    FROM sound CROSS JOIN tables USING (id), json_tree(
        json_extract(state, '$.seats', '$.predecessors', '$.invited', '$.line', '$.host')
    ) AS part
    WHERE part.key = 'id';

CREATE TEMPORARY TABLE forgetful AS
    SELECT id FROM sound WHERE id IN (SELECT table_id FROM mentions WHERE person_id = 0);
{_FORGOTTEN_PEOPLE}
DELETE FROM mentions WHERE person_id = 0;

ALTER TABLE results ADD COLUMN scoring TEXT;
ALTER TABLE solo_results ADD COLUMN scoring TEXT;

UPDATE solo_results SET scoring = coalesce(
    (SELECT scoring FROM sound WHERE id = table_id), CASE WHEN day THEN 'classic' END
);

INSERT OR IGNORE INTO sound (id, scoring) SELECT table_id, CASE sum(points)
    WHEN 26 * (max(rounds) + 2 * sum(moons)) THEN 'classic'
    WHEN 40 * (max(rounds) + 2 * sum(moons)) THEN 'local' END
FROM results WHERE rounds GROUP BY table_id HAVING count(*) = 4;

UPDATE results SET scoring = (SELECT scoring FROM sound WHERE id = table_id);

DROP TABLE sound;
DROP TABLE new_keys;
DROP TABLE forgetful
"""

# A game played alone is no longer paused or timed out, so one that was is taken up again.
_UNTIMED = """
UPDATE tables SET state = json_set(
    state, '$.is_paused', json('false'), '$.is_warned', json('false'),
    '$.seats[0].presence', 'here', '$.seats[0].is_called', json('false')
) WHERE closed_at IS NULL AND CASE WHEN typeof(state) = 'text' AND json_valid(state)
    THEN json_extract(state, '$.format.is_solo') END
"""

# Each open table with friends gets an evening, which takes over its key and its line. An open
# rematch joins the evening of the game before it, so that the 🔁 under that game still leads to it.
_EVENINGS = """
CREATE TABLE evenings (id INTEGER PRIMARY KEY, closed_at REAL, state TEXT NOT NULL);
CREATE INDEX evenings_by_closing ON evenings (closed_at);

CREATE TEMPORARY TABLE sound AS SELECT id, state, closed_at FROM tables
WHERE CASE WHEN typeof(state) = 'text' AND json_valid(state) THEN closed_at IS NULL
    OR json_array_length(state, '$.line') OR json_array_length(state, '$.invited') END;

CREATE TEMPORARY TABLE gatherings AS SELECT id, state, (1 << 40) + CASE id WHEN (
    SELECT min(id) FROM sound AS other WHERE closed_at IS NULL
    AND json_extract(other.state, '$.rematch_of') = json_extract(sound.state, '$.rematch_of')
) THEN json_extract(state, '$.rematch_of') ELSE id END AS evening
FROM sound WHERE closed_at IS NULL AND NOT coalesce(json_extract(state, '$.format.is_solo'), 0);

INSERT OR IGNORE INTO evenings SELECT evening, NULL, json_object(
    'id', evening, 'table_id', id, 'key', json_extract(state, '$.key'),
    'format', json_extract(state, '$.format'), 'group', json_extract(state, '$.group'),
    'options', json_extract(state, '$.options'), 'language', json_extract(state, '$.language'),
    'stage', CASE json_type(state, '$.game') WHEN 'object' THEN 'game' ELSE 'lobby' END,
    'host_id', json_extract(state, '$.host.id'), 'changed_at', json_extract(state, '$.changed_at'),
    'guests', (SELECT json_group_array(json(guest)) FROM (
        SELECT json_array(json_extract(value, '$.person'), json('true')) AS guest
        FROM json_each(state, '$.seats') WHERE json_extract(value, '$.person.id') > 0
            AND json_extract(value, '$.presence') NOT IN ('left', 'left-group')
        UNION ALL SELECT json_array(json(value)) FROM json_each(state, '$.line')
    ))
) FROM gatherings;

UPDATE tables SET state = json_set(
    json_remove(state, '$.line', '$.invited', '$.rematch_of'),
    '$.evening', (SELECT evening FROM gatherings WHERE gatherings.id = tables.id)
) WHERE id IN (SELECT id FROM sound);

DELETE FROM mentions WHERE table_id IN (SELECT id FROM sound);
INSERT OR IGNORE INTO mentions SELECT part.value, sound.id
    FROM sound, json_tree(json_extract(state, '$.seats', '$.predecessors', '$.host')) AS part
    WHERE part.key = 'id' AND part.value > 0;

DELETE FROM posts WHERE notice LIKE '%"invited"%' OR notice LIKE '%"seated-from-line"%'
    OR notice LIKE '%"full"%';

DROP TABLE sound;
DROP TABLE gatherings
"""

_MISTAKES = """
CREATE TABLE mistakes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    round INTEGER NOT NULL,
    trick INTEGER NOT NULL,
    principle TEXT NOT NULL,
    points REAL NOT NULL,
    found_at REAL NOT NULL,
    position TEXT,
    due_at REAL,
    UNIQUE (person_id, table_id, round, trick)
);

CREATE INDEX mistakes_by_table ON mistakes (table_id)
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
    _SAFE_BY_DEFAULT,
    _UNTIMED,
    _EVENINGS,
    _MISTAKES,
)
VERSION = len(MIGRATIONS)


@cache
def tables_of(version: int) -> set[str]:
    """Name the tables of that format. Of a later one, only those of the first are known."""
    with contextlib.closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(";".join(MIGRATIONS[: version if version <= VERSION else 1]))
        return {name for (name,) in connection.execute(TABLES)}

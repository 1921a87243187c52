PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE about (kind TEXT, words INTEGER);
INSERT INTO "about" VALUES('list',4);
CREATE TABLE words (
        key TEXT, gloss TEXT, spelling TEXT, category TEXT, PRIMARY KEY (key, gloss)
    ) WITHOUT ROWID;
INSERT INTO "words" VALUES('crabbington','the village in our campaign, by the sea','Crabbington','fiction');
INSERT INTO "words" VALUES('flumpish','sleepy after lunch','flumpish','');
INSERT INTO "words" VALUES('scrumpkin','the last biscuit in the tin','scrumpkin','slang');
INSERT INTO "words" VALUES('zoecraft','Zoë''s pottery stall','Zoëcraft','brand');
COMMIT;

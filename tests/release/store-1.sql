-- A host's store of version 1. Never edit it: a new version gets a file of its own.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE operations (
            table_name TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, author TEXT NOT NULL, id TEXT NOT NULL,
            differences TEXT NOT NULL, UNIQUE (table_name, author, id));
INSERT INTO "operations" VALUES('4421fe0a67d16e56','US','first','[{"kind": "unit", "id": "b9c29f4efede", "before": {"at": [10, 10]}, "after": {"at": [9, 10]}, "follows": null}]');
CREATE TABLE tables (
            name TEXT PRIMARY KEY, revision INTEGER NOT NULL, written REAL NOT NULL,
            file TEXT NOT NULL, opened_as TEXT, saved INTEGER NOT NULL, contents TEXT NOT NULL);
INSERT INTO "tables" VALUES('4421fe0a67d16e56',2,1.79862072978216266634e+09,'table-4421fe.toml',NULL,1,'{"document": {"format": 1, "size": [40, 20], "building": [{"outline": [[19, 0], [21, 0], [21, 20], [19, 20]], "height": 6}], "unit": [{"name": "Able", "side": "US", "at": [9, 10]}, {"name": "Anton", "side": "German", "at": [30, 10]}]}, "ids": {"building": ["d6f8404b2088"], "unit": ["b9c29f4efede", "2cbe000dd860"]}, "colours": {"US": "#2563b0", "German": "#b5382e"}, "on_disk": null, "text": "format = 1\nsize = [40, 20]\n\n[[building]]\noutline = [[19, 0], [21, 0], [21, 20], [19, 20]]\nheight = 6\n\n[[unit]]\nname = \"Able\"\nside = \"US\"\nat = [10, 10]  # by the road\n\n[[unit]]\nname = \"Anton\"\nside = \"German\"\nat = [30, 10]\n", "hidden": true, "views": {"US": [2, "b7dd2d5d8e1e9a4309d9596c64a84de8b5ec5217508edaed784d94d65c6ed12e"], "German": [1, "4f4cc22459216c2784a939b68afd3309adbbf391fa1f4ffdb0d505ad9966dc17"]}}');
CREATE TABLE tokens (
            digest TEXT PRIMARY KEY, table_name TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            holder TEXT NOT NULL, UNIQUE (table_name, holder));
INSERT INTO "tokens" VALUES('dfbc3fb0ed36049aaf2b2a9e0b7627f897b34e2ca3994a4c80416d0290d2f416','4421fe0a67d16e56','');
INSERT INTO "tokens" VALUES('c226f08364bf51da7538696b9f9e2fffe07e5cd4d8e83650c1cb923854672f2f','4421fe0a67d16e56','US');
INSERT INTO "tokens" VALUES('cf3d4e1363bc9f6833e2dbc549d2857e400fa6959b836ead9252697e1eda12b8','4421fe0a67d16e56','German');
COMMIT;

-- A spool of version 1, with one delivery. Every later release must move it.
CREATE TABLE hooklatch_spool (
  number INTEGER PRIMARY KEY AUTOINCREMENT, stem TEXT NOT NULL, inbox TEXT NOT NULL, key_hash TEXT NOT NULL, lane TEXT NOT NULL,
  tenant TEXT, id TEXT, type TEXT NOT NULL, subject TEXT, person TEXT, happened_at INTEGER, received_at INTEGER NOT NULL,
  signed_at INTEGER, attempt INTEGER, secret_index INTEGER NOT NULL, url TEXT, trace TEXT, body BLOB NOT NULL,
  UNIQUE (key_hash, stem)
);
CREATE INDEX hooklatch_spool_inbox ON hooklatch_spool (stem, inbox, number);
INSERT INTO hooklatch_spool VALUES (
  1, 'hooklatch_inbox', 'crm', '3cc99c5625eeb1f1750ab673b4e561c4', '71813b6e07089018ea6a8ce690110aaf', 'acme', 'd-1', 'lead.created', 'lead', NULL, 1767225600000, 1798000000000, 1798000000000, 1, 0, NULL, NULL,
  CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"lead"}}}' AS blob)
);

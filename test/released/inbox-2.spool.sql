-- What commit e1f695c stored. record-inbox.js wrote this file, and it never changes.
CREATE TABLE hooklatch_spool (
  number INTEGER PRIMARY KEY AUTOINCREMENT, stem TEXT NOT NULL, inbox TEXT NOT NULL, key_hash TEXT NOT NULL, lane TEXT NOT NULL,
  tenant TEXT, id TEXT, type TEXT NOT NULL, subject TEXT, person TEXT, happened_at INTEGER, received_at INTEGER NOT NULL,
  signed_at INTEGER, attempt INTEGER, secret_index INTEGER NOT NULL, url TEXT, trace TEXT, body BLOB NOT NULL,
  UNIQUE (key_hash, stem)
);
CREATE INDEX hooklatch_spool_inbox ON hooklatch_spool (stem, inbox, number);
-- The rows at 1798607843146.
DELETE FROM hooklatch_spool;
INSERT INTO hooklatch_spool (number, stem, inbox, key_hash, lane, tenant, id, type, subject, person, happened_at, received_at, signed_at, attempt, secret_index, url, trace, body) VALUES
(1, 'hooklatch_inbox', 'crm', 'ef72fb9475e2988fc49c2b8a97658907', '104289ca2b156d2175e0439f9361c2bd', 'açaí', 'handled', 'lead.created', 'handled', NULL, 1767225610000, 1798607843023, 1798607843000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:10.000Z","data":{"lead":{"id":"handled"}}}' AS BLOB)),
(2, 'hooklatch_inbox', 'crm', '0f0e30e370baec02ef1fe7af3b676472', '63761b9e3696cd5e4f3322a8940b8b16', 'açaí', 'spooled-2', 'lead.created', 'spooled', NULL, 1767225602000, 1798607843091, 1798607843000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:02.000Z","data":{"lead":{"id":"spooled"}}}' AS BLOB)),
(3, 'hooklatch_inbox', 'crm', '5705973c093635a4062f6fea88a60fd9', '63761b9e3696cd5e4f3322a8940b8b16', 'açaí', 'spooled-1', 'lead.created', 'spooled', NULL, 1767225601000, 1798607843123, 1798607843000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:01.000Z","data":{"lead":{"id":"spooled"}}}' AS BLOB));

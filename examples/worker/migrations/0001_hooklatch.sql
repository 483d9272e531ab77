-- d1Store would create these at first use. This does it sooner.
CREATE TABLE IF NOT EXISTS "hooklatch_deliveries" (key TEXT PRIMARY KEY, token TEXT, expires_at INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS "hooklatch_deliveries_expiry" ON "hooklatch_deliveries" (expires_at);

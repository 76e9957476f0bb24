ALTER TABLE "Row" ADD COLUMN "list" TEXT NOT NULL DEFAULT '';
ALTER TABLE "Row" ADD COLUMN "idHash" TEXT NOT NULL DEFAULT '';
ALTER TABLE "Row" ADD COLUMN "added" TEXT NOT NULL DEFAULT '';
ALTER TABLE "Row" ADD COLUMN "batch" TEXT NOT NULL DEFAULT '';
ALTER TABLE "Row" ADD COLUMN "given" TEXT NOT NULL DEFAULT '{}';
ALTER TABLE "Row" ADD COLUMN "edits" TEXT;
CREATE INDEX "Row_idHash_idx" ON "Row"("idHash");
CREATE INDEX "Row_list_position_idx" ON "Row"("list", "position");

ALTER TABLE "Site" ADD COLUMN "reread" REAL NOT NULL DEFAULT 0;
CREATE INDEX "Site_status_url_idx" ON "Site"("status", "url");

ALTER TABLE "Decision" ADD COLUMN "group" TEXT;
ALTER TABLE "Decision" ADD COLUMN "hold" TEXT;
ALTER TABLE "Decision" ADD COLUMN "undoneAt" REAL;
ALTER TABLE "Decision" ADD COLUMN "undoneBy" TEXT;
CREATE INDEX "Decision_group_idx" ON "Decision"("group");

CREATE TABLE "StaleRow" (
    "key" TEXT NOT NULL,

    PRIMARY KEY ("key")
);

CREATE TABLE "Record" (
    "key" TEXT NOT NULL,
    "number" REAL NOT NULL,
    "business" TEXT,
    "added" TEXT NOT NULL,
    "duplicateOf" TEXT,
    "status" TEXT NOT NULL,
    "updatedAt" REAL NOT NULL,
    "nextCheckAt" REAL,
    "terms" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "record" TEXT NOT NULL,

    PRIMARY KEY ("key")
);
CREATE UNIQUE INDEX "Record_number_key" ON "Record"("number");
CREATE INDEX "Record_business_added_idx" ON "Record"("business", "added");

CREATE TABLE "RecordLink" (
    "key" TEXT NOT NULL,
    "url" TEXT NOT NULL,

    PRIMARY KEY ("key", "url")
);
CREATE INDEX "RecordLink_url_idx" ON "RecordLink"("url");

CREATE TABLE "RecordCount" (
    "list" TEXT NOT NULL,
    "tag" TEXT NOT NULL,
    "count" REAL NOT NULL,

    PRIMARY KEY ("list", "tag")
);

-- Changes belonged to a site. They wait under its URL until src/store/listings/upgrade.ts gives them to its rows.
CREATE TABLE "new_Change" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "key" TEXT NOT NULL,
    "list" TEXT NOT NULL DEFAULT '',
    "inputId" TEXT NOT NULL DEFAULT '',
    "url" TEXT NOT NULL,
    "at" REAL NOT NULL,
    "name" TEXT,
    "lines" TEXT NOT NULL
);
INSERT INTO "new_Change" ("id", "key", "url", "at", "name", "lines") SELECT "id", "url", "url", "at", "name", "facts" FROM "Change";
DROP TABLE "Change";
ALTER TABLE "new_Change" RENAME TO "Change";
CREATE INDEX "Change_key_id_idx" ON "Change"("key", "id");

-- Whoever writes what a record is made from marks it as stale. A migration that rebuilds a table must add its triggers again.
CREATE TRIGGER "Row_added" AFTER INSERT ON "Row"
BEGIN INSERT INTO "StaleRow" VALUES (NEW."key") ON CONFLICT DO NOTHING; END;
CREATE TRIGGER "Row_changed" AFTER UPDATE ON "Row"
WHEN OLD."url" IS NOT NEW."url" OR OLD."columns" IS NOT NEW."columns" OR OLD."given" IS NOT NEW."given" OR OLD."problem" IS NOT NEW."problem" OR OLD."edits" IS NOT NEW."edits"
BEGIN INSERT INTO "StaleRow" VALUES (NEW."key") ON CONFLICT DO NOTHING; END;
CREATE TRIGGER "Row_removed" AFTER DELETE ON "Row"
BEGIN INSERT INTO "StaleRow" VALUES (OLD."key") ON CONFLICT DO NOTHING; END;
CREATE TRIGGER "Site_added" AFTER INSERT ON "Site"
BEGIN INSERT INTO "StaleRow" SELECT "key" FROM "Row" WHERE "url" = NEW."url" ON CONFLICT DO NOTHING; END;
CREATE TRIGGER "Site_changed" AFTER UPDATE OF "finalUrl", "status", "reason", "evidence", "aiUse", "readAt", "stoppedAt", "nextCheckAt", "listing" ON "Site"
BEGIN INSERT INTO "StaleRow" SELECT "key" FROM "Row" WHERE "url" = NEW."url" ON CONFLICT DO NOTHING; END;
CREATE TRIGGER "Site_removed" AFTER DELETE ON "Site"
BEGIN INSERT INTO "StaleRow" SELECT "key" FROM "Row" WHERE "url" = OLD."url" ON CONFLICT DO NOTHING; END;
CREATE TRIGGER "LinkCheck_added" AFTER INSERT ON "LinkCheck"
WHEN NEW."status" <> 'unchecked'
BEGIN INSERT INTO "StaleRow" SELECT "key" FROM "RecordLink" WHERE "url" = NEW."url" ON CONFLICT DO NOTHING; END;
CREATE TRIGGER "LinkCheck_changed" AFTER UPDATE ON "LinkCheck"
WHEN OLD."status" <> NEW."status"
BEGIN INSERT INTO "StaleRow" SELECT "key" FROM "RecordLink" WHERE "url" = NEW."url" ON CONFLICT DO NOTHING; END;
CREATE TRIGGER "LinkCheck_removed" AFTER DELETE ON "LinkCheck"
BEGIN INSERT INTO "StaleRow" SELECT "key" FROM "RecordLink" WHERE "url" = OLD."url" ON CONFLICT DO NOTHING; END;

-- The full-text index keeps no text of its own, and with secure-delete an erased word leaves its pages.
-- With detail=none, FTS5 3.53 then loses track of the words of a record that changes.
CREATE VIRTUAL TABLE "RecordSearch" USING fts5("terms", content='', detail=column, columnsize=0, tokenize="ascii tokenchars '#:/-'");
INSERT INTO "RecordSearch" ("RecordSearch", "rank") VALUES ('secure-delete', 1);
CREATE TRIGGER "Record_added" AFTER INSERT ON "Record" BEGIN
    INSERT INTO "RecordSearch" ("rowid", "terms") VALUES (CAST(NEW."number" AS INTEGER), NEW."terms");
END;
CREATE TRIGGER "Record_changed" AFTER UPDATE ON "Record" WHEN OLD."terms" <> NEW."terms" BEGIN
    INSERT INTO "RecordSearch" ("RecordSearch", "rowid", "terms") VALUES ('delete', CAST(OLD."number" AS INTEGER), OLD."terms");
    INSERT INTO "RecordSearch" ("rowid", "terms") VALUES (CAST(NEW."number" AS INTEGER), NEW."terms");
END;
CREATE TRIGGER "Record_removed" AFTER DELETE ON "Record" BEGIN
    INSERT INTO "RecordSearch" ("RecordSearch", "rowid", "terms") VALUES ('delete', CAST(OLD."number" AS INTEGER), OLD."terms");
END;

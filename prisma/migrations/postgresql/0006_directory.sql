ALTER TABLE "Row" ADD COLUMN "list" TEXT NOT NULL DEFAULT '';
ALTER TABLE "Row" ADD COLUMN "idHash" TEXT NOT NULL DEFAULT '';
ALTER TABLE "Row" ADD COLUMN "added" TEXT NOT NULL DEFAULT '';
ALTER TABLE "Row" ADD COLUMN "batch" TEXT NOT NULL DEFAULT '';
ALTER TABLE "Row" ADD COLUMN "given" TEXT NOT NULL DEFAULT '{}';
ALTER TABLE "Row" ADD COLUMN "edits" TEXT;
CREATE INDEX "Row_idHash_idx" ON "Row"("idHash");
CREATE INDEX "Row_list_position_idx" ON "Row"("list", "position");

ALTER TABLE "Site" ADD COLUMN "reread" DOUBLE PRECISION NOT NULL DEFAULT 0;
CREATE INDEX "Site_status_url_idx" ON "Site"("status", "url");

ALTER TABLE "Decision" ADD COLUMN "group" TEXT;
ALTER TABLE "Decision" ADD COLUMN "hold" TEXT;
ALTER TABLE "Decision" ADD COLUMN "undoneAt" DOUBLE PRECISION;
ALTER TABLE "Decision" ADD COLUMN "undoneBy" TEXT;
CREATE INDEX "Decision_group_idx" ON "Decision"("group");

CREATE TABLE "StaleRow" (
    "key" TEXT NOT NULL,

    CONSTRAINT "StaleRow_pkey" PRIMARY KEY ("key")
);

CREATE TABLE "Record" (
    "key" TEXT NOT NULL,
    "number" DOUBLE PRECISION NOT NULL,
    "business" TEXT,
    "added" TEXT NOT NULL,
    "duplicateOf" TEXT,
    "status" TEXT NOT NULL,
    "updatedAt" DOUBLE PRECISION NOT NULL,
    "nextCheckAt" DOUBLE PRECISION,
    "terms" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "record" TEXT NOT NULL,

    CONSTRAINT "Record_pkey" PRIMARY KEY ("key")
);
CREATE UNIQUE INDEX "Record_number_key" ON "Record"("number");
CREATE INDEX "Record_business_added_idx" ON "Record"("business", "added");

CREATE TABLE "RecordLink" (
    "key" TEXT NOT NULL,
    "url" TEXT NOT NULL,

    CONSTRAINT "RecordLink_pkey" PRIMARY KEY ("key", "url")
);
CREATE INDEX "RecordLink_url_idx" ON "RecordLink"("url");

CREATE TABLE "RecordCount" (
    "list" TEXT NOT NULL,
    "tag" TEXT NOT NULL,
    "count" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "RecordCount_pkey" PRIMARY KEY ("list", "tag")
);

-- Changes belonged to a site. They wait under its URL until src/store/listings/upgrade.ts gives them to its rows.
ALTER TABLE "Change" RENAME COLUMN "facts" TO "lines";
ALTER TABLE "Change" ALTER COLUMN "name" DROP NOT NULL,
    ADD COLUMN "key" TEXT, ADD COLUMN "list" TEXT NOT NULL DEFAULT '', ADD COLUMN "inputId" TEXT NOT NULL DEFAULT '';
UPDATE "Change" SET "key" = "url";
ALTER TABLE "Change" ALTER COLUMN "key" SET NOT NULL;
DROP INDEX "Change_url_idx";
CREATE INDEX "Change_key_id_idx" ON "Change"("key", "id");

-- Whoever writes what a record is made from marks it as stale. A migration that rebuilds a table must add its triggers again.
CREATE FUNCTION "mark_row"() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO "StaleRow" VALUES (COALESCE(NEW."key", OLD."key")) ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
CREATE FUNCTION "mark_rows_of_site"() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO "StaleRow" SELECT "key" FROM "Row" WHERE "url" = COALESCE(NEW."url", OLD."url") ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
CREATE FUNCTION "mark_rows_of_link"() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO "StaleRow" SELECT "key" FROM "RecordLink" WHERE "url" = COALESCE(NEW."url", OLD."url") ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
CREATE TRIGGER "Row_added" AFTER INSERT ON "Row" FOR EACH ROW
EXECUTE FUNCTION "mark_row"();
CREATE TRIGGER "Row_changed" AFTER UPDATE ON "Row" FOR EACH ROW
WHEN (OLD."url" IS DISTINCT FROM NEW."url" OR OLD."columns" IS DISTINCT FROM NEW."columns" OR OLD."given" IS DISTINCT FROM NEW."given" OR OLD."problem" IS DISTINCT FROM NEW."problem" OR OLD."edits" IS DISTINCT FROM NEW."edits")
EXECUTE FUNCTION "mark_row"();
CREATE TRIGGER "Row_removed" AFTER DELETE ON "Row" FOR EACH ROW
EXECUTE FUNCTION "mark_row"();
CREATE TRIGGER "Site_added" AFTER INSERT ON "Site" FOR EACH ROW
EXECUTE FUNCTION "mark_rows_of_site"();
CREATE TRIGGER "Site_changed" AFTER UPDATE OF "finalUrl", "status", "reason", "evidence", "aiUse", "readAt", "stoppedAt", "nextCheckAt", "listing" ON "Site" FOR EACH ROW
EXECUTE FUNCTION "mark_rows_of_site"();
CREATE TRIGGER "Site_removed" AFTER DELETE ON "Site" FOR EACH ROW
EXECUTE FUNCTION "mark_rows_of_site"();
CREATE TRIGGER "LinkCheck_added" AFTER INSERT ON "LinkCheck" FOR EACH ROW
WHEN (NEW."status" <> 'unchecked')
EXECUTE FUNCTION "mark_rows_of_link"();
CREATE TRIGGER "LinkCheck_changed" AFTER UPDATE ON "LinkCheck" FOR EACH ROW
WHEN (OLD."status" <> NEW."status")
EXECUTE FUNCTION "mark_rows_of_link"();
CREATE TRIGGER "LinkCheck_removed" AFTER DELETE ON "LinkCheck" FOR EACH ROW
EXECUTE FUNCTION "mark_rows_of_link"();

-- The full-text index. Its rows are narrow, so that a term which most records have is still quick to search for.
CREATE TABLE "RecordSearch" ("number" DOUBLE PRECISION PRIMARY KEY, "terms" TSVECTOR NOT NULL);
CREATE INDEX "RecordSearch_terms_idx" ON "RecordSearch" USING gin ("terms");
CREATE FUNCTION "index_record"() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF TG_OP <> 'INSERT' THEN DELETE FROM "RecordSearch" WHERE "number" = OLD."number"; END IF;
    IF TG_OP <> 'DELETE' THEN
        INSERT INTO "RecordSearch" VALUES (NEW."number", array_to_tsvector(string_to_array(NEW."terms", ' ')));
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER "Record_added_or_removed" AFTER INSERT OR DELETE ON "Record" FOR EACH ROW
EXECUTE FUNCTION "index_record"();
CREATE TRIGGER "Record_changed" AFTER UPDATE ON "Record" FOR EACH ROW
WHEN (OLD."terms" <> NEW."terms")
EXECUTE FUNCTION "index_record"();

ALTER TABLE "Row" DROP COLUMN "batch";

-- CreateTable
CREATE TABLE "List" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "reading" TEXT NOT NULL DEFAULT '{}',
    "lastNumber" REAL NOT NULL DEFAULT 0
);

-- CreateTable
CREATE TABLE "Batch" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "run" TEXT NOT NULL,
    "aliveUntil" REAL NOT NULL,
    "mustStop" REAL NOT NULL DEFAULT 0
);

-- CreateTable
CREATE TABLE "BatchPage" (
    "batch" TEXT NOT NULL,
    "number" REAL NOT NULL,
    "entries" TEXT NOT NULL,

    PRIMARY KEY ("batch", "number")
);

INSERT INTO "List" ("name", "lastNumber")
SELECT "list", MAX(CASE WHEN "id" GLOB 'row-[0-9]*' AND substr("id", 5) NOT GLOB '*[^0-9]*' AND length("id") < 16 THEN CAST(substr("id", 5) AS REAL) ELSE 0 END)
FROM "Row" GROUP BY "list";
INSERT INTO "List" ("name") SELECT DISTINCT "list" FROM "RecordCount" WHERE TRUE ON CONFLICT DO NOTHING;

-- Rows that await their first visit. Those of a stopped batch have no site, and get one when the store is opened.
UPDATE "Site" SET "reason" = 'pending' WHERE "reason" = 'paused' AND "evidence" LIKE '%"the site has not been visited yet, and waits for the next run"%';
INSERT INTO "StaleRow" SELECT "key" FROM "Row" WHERE "idHash" <> '' AND "problem" IS NULL AND NOT EXISTS (SELECT 1 FROM "Site" WHERE "Site"."url" = "Row"."url")
ON CONFLICT DO NOTHING;

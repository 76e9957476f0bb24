ALTER TABLE "Row" DROP COLUMN "batch";

-- CreateTable
CREATE TABLE "List" (
    "name" TEXT NOT NULL,
    "reading" TEXT NOT NULL DEFAULT '{}',
    "lastNumber" DOUBLE PRECISION NOT NULL DEFAULT 0,

    CONSTRAINT "List_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "Batch" (
    "id" TEXT NOT NULL,
    "run" TEXT NOT NULL,
    "aliveUntil" DOUBLE PRECISION NOT NULL,
    "mustStop" DOUBLE PRECISION NOT NULL DEFAULT 0,

    CONSTRAINT "Batch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "BatchPage" (
    "batch" TEXT NOT NULL,
    "number" DOUBLE PRECISION NOT NULL,
    "entries" TEXT NOT NULL,

    CONSTRAINT "BatchPage_pkey" PRIMARY KEY ("batch", "number")
);

INSERT INTO "List" ("name", "lastNumber")
SELECT "list", MAX(CASE WHEN "id" ~ '^row-[0-9]{1,11}$' THEN CAST(substr("id", 5) AS DOUBLE PRECISION) ELSE 0 END)
FROM "Row" GROUP BY "list";
INSERT INTO "List" ("name") SELECT DISTINCT "list" FROM "RecordCount" WHERE TRUE ON CONFLICT DO NOTHING;

-- Rows that await their first visit. Those of a stopped batch have no site, and get one when the store is opened.
UPDATE "Site" SET "reason" = 'pending' WHERE "reason" = 'paused' AND "evidence" LIKE '%"the site has not been visited yet, and waits for the next run"%';
INSERT INTO "StaleRow" SELECT "key" FROM "Row" WHERE "idHash" <> '' AND "problem" IS NULL AND NOT EXISTS (SELECT 1 FROM "Site" WHERE "Site"."url" = "Row"."url")
ON CONFLICT DO NOTHING;

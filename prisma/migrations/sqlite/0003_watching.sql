-- CreateTable
CREATE TABLE "Source" (
    "url" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT,
    "class" TEXT NOT NULL,
    "licence" TEXT,
    "filters" TEXT NOT NULL,
    "feedUrl" TEXT,
    "title" TEXT,
    "refusal" TEXT,
    "failures" REAL NOT NULL DEFAULT 0,
    "polledAt" REAL,
    "answeredAt" REAL,
    "nextPollAt" REAL NOT NULL DEFAULT 0,
    "dueAt" REAL,
    "memory" TEXT,
    "seen" TEXT
);

-- CreateTable
CREATE TABLE "Item" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "source" TEXT NOT NULL,
    "claim" REAL NOT NULL,
    "guid" TEXT,
    "url" TEXT NOT NULL,
    "finalUrl" TEXT,
    "seenAt" REAL NOT NULL,
    "sortAt" REAL NOT NULL,
    "readAt" REAL,
    "unlistedAt" REAL,
    "todo" TEXT,
    "retryAt" REAL NOT NULL,
    "details" TEXT NOT NULL,
    "written" TEXT,
    "verdict" TEXT,
    "note" TEXT
);

-- CreateTable
CREATE TABLE "Body" (
    "item" TEXT NOT NULL PRIMARY KEY,
    "text" TEXT NOT NULL,
    "until" REAL
);

-- CreateIndex
CREATE INDEX "Source_dueAt_idx" ON "Source"("dueAt");

-- CreateIndex
CREATE INDEX "Item_source_id_idx" ON "Item"("source", "id");

-- CreateIndex
CREATE INDEX "Item_source_guid_idx" ON "Item"("source", "guid");

-- CreateIndex
CREATE INDEX "Item_todo_source_idx" ON "Item"("todo", "source");

-- CreateIndex
CREATE INDEX "Item_sortAt_id_idx" ON "Item"("sortAt", "id");

-- CreateIndex
CREATE INDEX "Body_until_idx" ON "Body"("until");

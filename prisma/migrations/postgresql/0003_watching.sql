-- CreateTable
CREATE TABLE "Source" (
    "url" TEXT NOT NULL,
    "name" TEXT,
    "class" TEXT NOT NULL,
    "licence" TEXT,
    "filters" TEXT NOT NULL,
    "feedUrl" TEXT,
    "title" TEXT,
    "refusal" TEXT,
    "failures" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "polledAt" DOUBLE PRECISION,
    "answeredAt" DOUBLE PRECISION,
    "nextPollAt" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "dueAt" DOUBLE PRECISION,
    "memory" TEXT,
    "seen" TEXT,

    CONSTRAINT "Source_pkey" PRIMARY KEY ("url")
);

-- CreateTable
CREATE TABLE "Item" (
    "id" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "claim" DOUBLE PRECISION NOT NULL,
    "guid" TEXT,
    "url" TEXT NOT NULL,
    "finalUrl" TEXT,
    "seenAt" DOUBLE PRECISION NOT NULL,
    "sortAt" DOUBLE PRECISION NOT NULL,
    "readAt" DOUBLE PRECISION,
    "unlistedAt" DOUBLE PRECISION,
    "todo" TEXT,
    "retryAt" DOUBLE PRECISION NOT NULL,
    "details" TEXT NOT NULL,
    "written" TEXT,
    "verdict" TEXT,
    "note" TEXT,

    CONSTRAINT "Item_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Body" (
    "item" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "until" DOUBLE PRECISION,

    CONSTRAINT "Body_pkey" PRIMARY KEY ("item")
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

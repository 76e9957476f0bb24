-- CreateTable
CREATE TABLE "Meta" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "KeyRecord" (
    "keyid" TEXT NOT NULL PRIMARY KEY,
    "seenAt" REAL,
    "revokedAt" REAL
);

-- CreateTable
CREATE TABLE "Domain" (
    "domain" TEXT NOT NULL PRIMARY KEY,
    "holder" TEXT,
    "endedAt" REAL NOT NULL,
    "nextAt" REAL NOT NULL,
    "gapMs" REAL NOT NULL,
    "pauses" REAL NOT NULL DEFAULT 0,
    "refusals" REAL NOT NULL DEFAULT 0
);

-- CreateTable
CREATE TABLE "Request" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "domain" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "purpose" TEXT NOT NULL,
    "contact" TEXT,
    "gapMs" REAL NOT NULL,
    "at" REAL NOT NULL,
    "endedAt" REAL,
    "nextAt" REAL,
    "keyid" TEXT,
    "status" REAL,
    "bytes" REAL,
    "note" TEXT
);

-- CreateTable
CREATE TABLE "Bar" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "host" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "evidence" TEXT NOT NULL,
    "since" REAL NOT NULL,
    "until" REAL,
    "erasedAt" REAL,
    "liftedAt" REAL,
    "liftedBy" TEXT,
    "liftedWhy" TEXT
);

-- CreateTable
CREATE TABLE "Note" (
    "kind" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "domain" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    PRIMARY KEY ("kind", "url")
);

-- CreateTable
CREATE TABLE "Hold" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "holder" TEXT NOT NULL,
    "until" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "Decision" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "origin" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "verdict" TEXT NOT NULL,
    "who" TEXT NOT NULL,
    "why" TEXT NOT NULL,
    "at" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "Row" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "id" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "position" TEXT NOT NULL,
    "columns" TEXT NOT NULL,
    "problem" TEXT
);

-- CreateTable
CREATE TABLE "Site" (
    "url" TEXT NOT NULL PRIMARY KEY,
    "domain" TEXT NOT NULL,
    "finalUrl" TEXT,
    "finalDomain" TEXT,
    "country" TEXT,
    "kind" TEXT,
    "status" TEXT NOT NULL,
    "reason" TEXT,
    "evidence" TEXT,
    "question" TEXT,
    "aiUse" TEXT NOT NULL DEFAULT 'allowed',
    "readAt" REAL,
    "changedAt" REAL,
    "stoppedAt" REAL,
    "visitedAt" REAL,
    "nextCheckAt" REAL,
    "deferrals" REAL NOT NULL DEFAULT 0,
    "listing" TEXT,
    "memory" TEXT
);

-- CreateTable
CREATE TABLE "Change" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "url" TEXT NOT NULL,
    "at" REAL NOT NULL,
    "name" TEXT NOT NULL,
    "facts" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "LinkCheck" (
    "url" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "checkedAt" REAL,
    "ticket" TEXT
);

-- CreateTable
CREATE TABLE "Worker" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "seenAt" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "Awaited" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "batch" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "result" TEXT,
    "doneAt" REAL NOT NULL DEFAULT 0
);

-- CreateIndex
CREATE INDEX "Request_domain_id_idx" ON "Request"("domain", "id");

-- CreateIndex
CREATE INDEX "Bar_host_idx" ON "Bar"("host");

-- CreateIndex
CREATE INDEX "Note_domain_idx" ON "Note"("domain");

-- CreateIndex
CREATE INDEX "Decision_origin_fingerprint_idx" ON "Decision"("origin", "fingerprint");

-- CreateIndex
CREATE UNIQUE INDEX "Row_position_key" ON "Row"("position");

-- CreateIndex
CREATE INDEX "Row_url_idx" ON "Row"("url");

-- CreateIndex
CREATE INDEX "Site_domain_idx" ON "Site"("domain");

-- CreateIndex
CREATE INDEX "Site_finalDomain_idx" ON "Site"("finalDomain");

-- CreateIndex
CREATE INDEX "Site_nextCheckAt_url_idx" ON "Site"("nextCheckAt", "url");

-- CreateIndex
CREATE INDEX "Change_url_idx" ON "Change"("url");

-- CreateIndex
CREATE UNIQUE INDEX "LinkCheck_ticket_key" ON "LinkCheck"("ticket");

-- CreateIndex
CREATE INDEX "Awaited_key_idx" ON "Awaited"("key");

-- CreateIndex
CREATE INDEX "Awaited_batch_doneAt_idx" ON "Awaited"("batch", "doneAt");

-- CreateTable
CREATE TABLE "Meta" (
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Meta_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "KeyRecord" (
    "keyid" TEXT NOT NULL,
    "seenAt" DOUBLE PRECISION,
    "revokedAt" DOUBLE PRECISION,

    CONSTRAINT "KeyRecord_pkey" PRIMARY KEY ("keyid")
);

-- CreateTable
CREATE TABLE "Domain" (
    "domain" TEXT NOT NULL,
    "holder" TEXT,
    "endedAt" DOUBLE PRECISION NOT NULL,
    "nextAt" DOUBLE PRECISION NOT NULL,
    "gapMs" DOUBLE PRECISION NOT NULL,
    "pauses" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "refusals" DOUBLE PRECISION NOT NULL DEFAULT 0,

    CONSTRAINT "Domain_pkey" PRIMARY KEY ("domain")
);

-- CreateTable
CREATE TABLE "Request" (
    "id" TEXT NOT NULL,
    "domain" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "purpose" TEXT NOT NULL,
    "contact" TEXT,
    "gapMs" DOUBLE PRECISION NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,
    "endedAt" DOUBLE PRECISION,
    "nextAt" DOUBLE PRECISION,
    "keyid" TEXT,
    "status" DOUBLE PRECISION,
    "bytes" DOUBLE PRECISION,
    "note" TEXT,

    CONSTRAINT "Request_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Bar" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "host" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "evidence" TEXT NOT NULL,
    "since" DOUBLE PRECISION NOT NULL,
    "until" DOUBLE PRECISION,
    "erasedAt" DOUBLE PRECISION,
    "liftedAt" DOUBLE PRECISION,
    "liftedBy" TEXT,
    "liftedWhy" TEXT,

    CONSTRAINT "Bar_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Note" (
    "kind" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "domain" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Note_pkey" PRIMARY KEY ("kind","url")
);

-- CreateTable
CREATE TABLE "Hold" (
    "key" TEXT NOT NULL,
    "holder" TEXT NOT NULL,
    "until" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Hold_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Decision" (
    "id" TEXT NOT NULL,
    "origin" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "verdict" TEXT NOT NULL,
    "who" TEXT NOT NULL,
    "why" TEXT NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Decision_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Row" (
    "key" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "position" TEXT NOT NULL,
    "columns" TEXT NOT NULL,
    "problem" TEXT,

    CONSTRAINT "Row_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Site" (
    "url" TEXT NOT NULL,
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
    "readAt" DOUBLE PRECISION,
    "changedAt" DOUBLE PRECISION,
    "stoppedAt" DOUBLE PRECISION,
    "visitedAt" DOUBLE PRECISION,
    "nextCheckAt" DOUBLE PRECISION,
    "deferrals" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "listing" TEXT,
    "memory" TEXT,

    CONSTRAINT "Site_pkey" PRIMARY KEY ("url")
);

-- CreateTable
CREATE TABLE "Change" (
    "id" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,
    "name" TEXT NOT NULL,
    "facts" TEXT NOT NULL,

    CONSTRAINT "Change_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LinkCheck" (
    "url" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "checkedAt" DOUBLE PRECISION,
    "ticket" TEXT,

    CONSTRAINT "LinkCheck_pkey" PRIMARY KEY ("url")
);

-- CreateTable
CREATE TABLE "Worker" (
    "id" TEXT NOT NULL,
    "seenAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Worker_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Awaited" (
    "id" TEXT NOT NULL,
    "batch" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "result" TEXT,
    "doneAt" DOUBLE PRECISION NOT NULL DEFAULT 0,

    CONSTRAINT "Awaited_pkey" PRIMARY KEY ("id")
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

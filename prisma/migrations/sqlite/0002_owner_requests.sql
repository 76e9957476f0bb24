-- CreateTable
CREATE TABLE "OwnerRequest" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "secretHash" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "site" TEXT,
    "email" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "receivedAt" REAL NOT NULL,
    "dueAt" REAL NOT NULL,
    "state" TEXT NOT NULL,
    "pauses" TEXT NOT NULL,
    "proofTries" REAL NOT NULL DEFAULT 0,
    "triedAt" REAL,
    "provedAt" REAL,
    "decidedAt" REAL,
    "decidedBy" TEXT,
    "decidedWhy" TEXT
);

-- CreateIndex
CREATE UNIQUE INDEX "OwnerRequest_secretHash_key" ON "OwnerRequest"("secretHash");

-- CreateIndex
CREATE INDEX "OwnerRequest_state_dueAt_idx" ON "OwnerRequest"("state", "dueAt");

-- CreateIndex
CREATE INDEX "OwnerRequest_receivedAt_idx" ON "OwnerRequest"("receivedAt");

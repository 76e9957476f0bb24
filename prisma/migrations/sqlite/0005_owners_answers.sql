-- CreateTable
CREATE TABLE "PausedSite" (
    "url" TEXT NOT NULL PRIMARY KEY,
    "status" TEXT NOT NULL,
    "reason" TEXT,
    "evidence" TEXT,
    "question" TEXT,
    "readAt" REAL,
    "stoppedAt" REAL,
    "visitedAt" REAL,
    "nextCheckAt" REAL
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_OwnerRequest" (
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
    "decidedWhy" TEXT,
    "scope" TEXT,
    "isKnown" REAL NOT NULL DEFAULT 1,
    "proof" TEXT,
    "answer" TEXT,
    "answeredAt" REAL
);
INSERT INTO "new_OwnerRequest" ("decidedAt", "decidedBy", "decidedWhy", "dueAt", "email", "id", "kind", "message", "pauses", "proofTries", "provedAt", "receivedAt", "secretHash", "site", "state", "token", "triedAt") SELECT "decidedAt", "decidedBy", "decidedWhy", "dueAt", "email", "id", "kind", "message", "pauses", "proofTries", "provedAt", "receivedAt", "secretHash", "site", "state", "token", "triedAt" FROM "OwnerRequest";
DROP TABLE "OwnerRequest";
ALTER TABLE "new_OwnerRequest" RENAME TO "OwnerRequest";
CREATE UNIQUE INDEX "OwnerRequest_secretHash_key" ON "OwnerRequest"("secretHash");
CREATE INDEX "OwnerRequest_state_dueAt_idx" ON "OwnerRequest"("state", "dueAt");
CREATE INDEX "OwnerRequest_receivedAt_idx" ON "OwnerRequest"("receivedAt");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
UPDATE "OwnerRequest" SET "answeredAt" = "decidedAt";

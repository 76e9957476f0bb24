-- CreateTable
CREATE TABLE "OwnerRequest" (
    "id" TEXT NOT NULL,
    "secretHash" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "site" TEXT,
    "email" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "receivedAt" DOUBLE PRECISION NOT NULL,
    "dueAt" DOUBLE PRECISION NOT NULL,
    "state" TEXT NOT NULL,
    "pauses" TEXT NOT NULL,
    "proofTries" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "triedAt" DOUBLE PRECISION,
    "provedAt" DOUBLE PRECISION,
    "decidedAt" DOUBLE PRECISION,
    "decidedBy" TEXT,
    "decidedWhy" TEXT,

    CONSTRAINT "OwnerRequest_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "OwnerRequest_secretHash_key" ON "OwnerRequest"("secretHash");

-- CreateIndex
CREATE INDEX "OwnerRequest_state_dueAt_idx" ON "OwnerRequest"("state", "dueAt");

-- CreateIndex
CREATE INDEX "OwnerRequest_receivedAt_idx" ON "OwnerRequest"("receivedAt");

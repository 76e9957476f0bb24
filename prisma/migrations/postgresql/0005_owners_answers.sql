-- AlterTable
ALTER TABLE "OwnerRequest" ADD COLUMN     "answer" TEXT,
ADD COLUMN     "answeredAt" DOUBLE PRECISION,
ADD COLUMN     "isKnown" DOUBLE PRECISION NOT NULL DEFAULT 1,
ADD COLUMN     "proof" TEXT,
ADD COLUMN     "scope" TEXT;

-- CreateTable
CREATE TABLE "PausedSite" (
    "url" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "reason" TEXT,
    "evidence" TEXT,
    "question" TEXT,
    "readAt" DOUBLE PRECISION,
    "stoppedAt" DOUBLE PRECISION,
    "visitedAt" DOUBLE PRECISION,
    "nextCheckAt" DOUBLE PRECISION,

    CONSTRAINT "PausedSite_pkey" PRIMARY KEY ("url")
);
UPDATE "OwnerRequest" SET "answeredAt" = "decidedAt";

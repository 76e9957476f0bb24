-- AlterTable
ALTER TABLE "Source" ADD COLUMN     "follow" TEXT;

-- CreateIndex
CREATE INDEX "Item_finalUrl_idx" ON "Item"("finalUrl");

-- Sources that were stopped for a `noindex` on their feed, or broken for having only their own text, are polled again.
UPDATE "Source" SET "nextPollAt" = 0, "dueAt" = 0
WHERE "refusal" LIKE '%"quote":"x-robots-tag:%' OR "refusal" LIKE '%no links to articles were found%';

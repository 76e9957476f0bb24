ALTER TABLE "Record" ADD COLUMN "lapsesAt" REAL;
CREATE INDEX "Record_lapsesAt_idx" ON "Record"("lapsesAt");
-- Records with special hours are published again, which works out when theirs pass.
UPDATE "Record" SET "lapsesAt" = 0 WHERE "record" LIKE '%"specialHours":[%';

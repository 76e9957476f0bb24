-- A stored record gets its token when it is next published, so that the upgrade itself changes no record.
ALTER TABLE "Record" ADD COLUMN "facts" TEXT;
CREATE INDEX "Record_facts_added_idx" ON "Record"("facts", "added");

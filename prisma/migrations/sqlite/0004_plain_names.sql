ALTER TABLE "Bar" RENAME TO "Restriction";
ALTER TABLE "Hold" RENAME TO "Lease";

DROP INDEX "Bar_host_idx";
CREATE INDEX "Restriction_host_idx" ON "Restriction"("host");

-- Keys in stored JSON. Inside a JSON string a quotation mark is escaped, so no site's text can match.
UPDATE "Site" SET "memory" = REPLACE("memory", '"said":{"', '"signals":{"') WHERE "memory" IS NOT NULL;
UPDATE "Source" SET "memory" = REPLACE("memory", '"said":{"', '"signals":{"') WHERE "memory" IS NOT NULL;
UPDATE "Note" SET "value" = REPLACE("value", '"reading":{"', '"result":{"') WHERE "kind" = 'terms';

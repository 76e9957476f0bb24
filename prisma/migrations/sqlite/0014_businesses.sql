ALTER TABLE "Site" ADD COLUMN "business" TEXT;
ALTER TABLE "Site" ADD COLUMN "hosting" TEXT;
CREATE INDEX "Site_business_idx" ON "Site"("business");
UPDATE "Site" SET "hosting" = CASE WHEN "kind" = 'service' OR "memory" LIKE '%"onService":true%' THEN 'shared' ELSE 'own' END
WHERE "kind" IS NOT NULL OR "memory" IS NOT NULL;

ALTER TABLE "Restriction" ADD COLUMN "business" TEXT;

ALTER TABLE "OwnerRequest" ADD COLUMN "aliases" TEXT NOT NULL DEFAULT '[]';
ALTER TABLE "OwnerRequest" ADD COLUMN "erased" REAL NOT NULL DEFAULT 0;
-- How much an earlier takedown deleted was not kept, only whether we held anything.
UPDATE "OwnerRequest" SET "erased" = "isKnown" WHERE "kind" = 'takedown' AND "state" = 'done' AND "scope" IS NOT NULL;

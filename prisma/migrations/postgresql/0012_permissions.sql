ALTER TABLE "OwnerRequest" ADD COLUMN "permits" TEXT;
CREATE INDEX "OwnerRequest_permits_idx" ON "OwnerRequest"("permits");

ALTER TABLE "Decision" ADD COLUMN "business" TEXT NOT NULL DEFAULT '';
DROP INDEX "Decision_origin_fingerprint_idx";
CREATE INDEX "Decision_origin_fingerprint_business_idx" ON "Decision"("origin", "fingerprint", "business");

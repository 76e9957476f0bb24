ALTER TABLE "Row" ADD COLUMN "parentKey" TEXT;
CREATE INDEX "Row_parentKey_idx" ON "Row"("parentKey");
ALTER TABLE "Site" ADD COLUMN "isChain" DOUBLE PRECISION NOT NULL DEFAULT 0;
CREATE INDEX "Site_isChain_domain_idx" ON "Site"("isChain", "domain");

CREATE TABLE "Branch" (
    "site" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "url" TEXT,
    "domain" TEXT NOT NULL,
    "branch" TEXT NOT NULL,
    PRIMARY KEY ("site", "id")
);
CREATE INDEX "Branch_domain_idx" ON "Branch"("domain");
CREATE INDEX "Branch_url_idx" ON "Branch"("url");

CREATE TABLE "ChainPage" (
    "site" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "domain" TEXT NOT NULL,
    "page" TEXT NOT NULL,
    PRIMARY KEY ("site", "url")
);
CREATE INDEX "ChainPage_domain_idx" ON "ChainPage"("domain");

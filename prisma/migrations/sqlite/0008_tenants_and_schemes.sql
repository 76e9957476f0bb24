ALTER TABLE "Row" ADD COLUMN "lacksScheme" REAL NOT NULL DEFAULT 0;

-- A site builder's tenant is now a domain of its own: the last label before the builder's name, unless that is www.
CREATE TEMP TABLE "Builder" ("domain" TEXT);
INSERT INTO "Builder" VALUES
  ('wordpress.com'), ('squarespace.com'), ('weebly.com'), ('weeblysite.com'), ('jimdo.com'), ('jimdofree.com'),
  ('jimdosite.com'), ('godaddysites.com'), ('business.site'), ('site123.me'), ('mystrikingly.com'),
  ('strikingly.com'), ('webnode.com'), ('webnode.page'), ('webnode.es'), ('webnode.fr'), ('webnode.it'),
  ('webnode.cz'), ('webnode.nl'), ('webs.com'), ('yolasite.com'), ('tumblr.com'), ('substack.com'),
  ('over-blog.com'), ('e-monsite.com'), ('tilda.ws'), ('ueniweb.com'), ('simplesite.com'), ('webador.com'),
  ('jouwweb.nl'), ('mozello.com'), ('bigcartel.com'), ('company.site'), ('sumupstore.com'), ('zohosites.com'),
  ('mailchimpsites.com'), ('ucoz.com'), ('ucoz.ru'), ('hatenablog.com'), ('amebaownd.com'), ('ghost.io'),
  ('myportfolio.com'), ('vpweb.com');
CREATE TEMP TABLE "Tenant" AS
WITH stored AS (
  SELECT "url" AS "url", "domain" AS "domain" FROM "Site" WHERE "domain" IN (SELECT "domain" FROM "Builder")
  UNION SELECT "finalUrl" AS "url", "finalDomain" AS "domain" FROM "Site" WHERE "finalDomain" IN (SELECT "domain" FROM "Builder")
  UNION SELECT "url" AS "url", "domain" AS "domain" FROM "Note" WHERE "domain" IN (SELECT "domain" FROM "Builder")
  UNION SELECT "url" AS "url", "domain" AS "domain" FROM "Request" WHERE "domain" IN (SELECT "domain" FROM "Builder")
), hosts AS (
  SELECT "url", "domain", substr("url", instr("url", '://') + 3) AS "rest" FROM stored
), prefixes AS (
  SELECT "url", "domain", substr("rest", 1, instr("rest", '.' || "domain")) AS "dotted" FROM hosts
), labels AS (
  SELECT "url", "domain", rtrim("dotted", '.') AS "prefix" FROM prefixes WHERE "dotted" <> '' AND "dotted" NOT LIKE '%/%'
), tenants AS (
  SELECT "url", "domain", substr("prefix", length(rtrim("prefix", replace("prefix", '.', ''))) + 1) AS "label" FROM labels
)
SELECT "url", "label" || '.' || "domain" AS "domain" FROM tenants WHERE "label" <> 'www';
UPDATE "Site" SET "domain" = t."domain" FROM "Tenant" AS t WHERE t."url" = "Site"."url";
UPDATE "Site" SET "finalDomain" = t."domain" FROM "Tenant" AS t WHERE t."url" = "Site"."finalUrl";
UPDATE "Note" SET "domain" = t."domain" FROM "Tenant" AS t WHERE t."url" = "Note"."url";
UPDATE "Request" SET "domain" = t."domain" FROM "Tenant" AS t WHERE t."url" = "Request"."url";

-- A pause that a tenant asked for still runs.
INSERT INTO "Domain" ("domain", "endedAt", "nextAt", "gapMs")
SELECT "domain", MAX("endedAt"), MAX("nextAt"), MAX("gapMs") FROM "Request"
WHERE "domain" IN (SELECT "domain" FROM "Tenant") AND "nextAt" IS NOT NULL GROUP BY "domain";
DROP TABLE "Tenant";
DROP TABLE "Builder";

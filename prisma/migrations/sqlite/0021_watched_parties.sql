ALTER TABLE "Source" ADD COLUMN "home" TEXT;
ALTER TABLE "Source" ADD COLUMN "followedAs" TEXT;
ALTER TABLE "Source" ADD COLUMN "articleRefusal" TEXT;
ALTER TABLE "Source" ADD COLUMN "list" TEXT;
ALTER TABLE "Source" ADD COLUMN "removedAt" REAL;
ALTER TABLE "Item" ADD COLUMN "sweptAt" REAL;

UPDATE "Source" SET
  "home" = COALESCE(json_extract("memory", '$.poll.home'), CASE WHEN "memory" LIKE '%"found":"%' THEN "url" END),
  "followedAs" = CASE
    WHEN "memory" LIKE '%"paragraphs":[%' THEN 'text'
    WHEN "memory" LIKE '%"kind":"feed"%' THEN 'feed'
    WHEN "memory" LIKE '%"kind":"sitemap"%' THEN 'sitemap'
    WHEN "memory" LIKE '%"kind":"page"%' THEN 'links'
  END;

-- A followed page is read afresh for the hashes of its words, and so is a document that 0.1.0 stored with no kind.
-- That poll replaces what is written here.
UPDATE "Source"
SET "memory" = REPLACE(REPLACE("memory", ',"validators":{', ',"kind":"page","validators":{},"stale":{'), ',"hash":"', ',"hash":"stale')
WHERE "followedAs" IS NULL OR "followedAs" IN ('text', 'sitemap');

UPDATE "Item" SET "details" = '{"publishedOn":null,"change":null,' || SUBSTR("details", 2);

-- A page's change is dated when it was found.
UPDATE "Item" SET "details" = REPLACE("details", '"publishedAt":null', '"publishedAt":' || CAST(CAST("seenAt" AS BIGINT) AS TEXT))
WHERE "guid" IS NULL AND "readAt" = "seenAt" AND "source" IN (SELECT "url" FROM "Source" WHERE "followedAs" = 'text');

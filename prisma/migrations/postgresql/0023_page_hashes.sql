-- 0.1.0 kept one hash of a page, that of its bytes.
UPDATE "Site" SET "memory" = REGEXP_REPLACE("memory", '"hash":("[^"]*")', '"hashes":{"bytes":\1,"content":""}', 'g')
WHERE "memory" LIKE '{"version":"0.1.0",%';

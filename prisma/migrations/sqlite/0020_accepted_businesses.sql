-- A row whose new business was accepted has fewer questions now, so its record is counted again.
INSERT INTO "StaleRow" ("key") SELECT "key" FROM "Row" WHERE "edits" LIKE '%"identity":%' ON CONFLICT DO NOTHING;

-- 0.1.0 kept one hash of a page, that of its bytes.
UPDATE "Site" SET "memory" = json_set("memory", '$.pages', json((
  SELECT json_group_array(json(CASE WHEN value->>'hash' IS NULL THEN value
    ELSE json_set(json_remove(value, '$.hash'), '$.hashes', json_object('bytes', value->>'hash', 'content', '')) END))
  FROM json_each("memory", '$.pages')
)))
WHERE "memory" LIKE '{"version":"0.1.0",%';

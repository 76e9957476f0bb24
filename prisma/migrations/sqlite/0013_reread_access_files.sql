-- Access files and licences are read again before the next visit, since some that said no were taken for a yes.
UPDATE "Note" SET "value" = json_replace("value", '$.files.at', 0) WHERE "kind" = 'consent';
UPDATE "Note" SET "value" = json_set("value", '$.licences',
  (SELECT json_group_object(licence."key", json_set(licence."value", '$.at', 0)) FROM json_each("Note"."value", '$.licences') AS licence))
WHERE "kind" = 'consent' AND json_type("value", '$.licences') = 'object';

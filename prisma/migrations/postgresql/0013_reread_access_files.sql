-- Access files and licences are read again before the next visit, since some that said no were taken for a yes.
-- As text, because jsonb refuses some of the escapes that a quote from a site can hold.
UPDATE "Note" SET "value" = regexp_replace("value", '[{]"at":[0-9.]+,"statements":', '{"at":0,"statements":', 'g') WHERE "kind" = 'consent';

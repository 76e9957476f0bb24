-- What an older terms judge stopped or held falls due, unless a person decided it. It also read the prose of llms.txt and ai.txt.
-- A visit at time 0 marks a site, which the next refresh takes. Its record does not change before then.
UPDATE "Site" SET "visitedAt" = 0
WHERE "status" IN ('stopped', 'held') AND "evidence" NOT LIKE '%"refusedBy":%'
  AND ("reason" IN ('terms', 'terms-unread') OR ("reason" = 'signal' AND ("evidence" LIKE '%/llms.txt"%' OR "evidence" LIKE '%/ai.txt"%')));
UPDATE "Item" SET "todo" = 'work'
WHERE "todo" = 'review' AND ("details" LIKE '%"reason":"terms%' OR "details" LIKE '%/llms.txt"%' OR "details" LIKE '%/ai.txt"%');
UPDATE "Source" SET "dueAt" = 1, "nextPollAt" = 0
WHERE "refusal" NOT LIKE '%"refusedBy":%'
  AND ("refusal" LIKE '%"reason":"terms%' OR ("refusal" LIKE '%"reason":"signal"%' AND ("refusal" LIKE '%/llms.txt"%' OR "refusal" LIKE '%/ai.txt"%')));

-- What was held only for the language of its terms falls due, since the terms judge now reads more languages.
UPDATE "Site" SET "nextCheckAt" = 1, "visitedAt" = NULL
WHERE "status" = 'held' AND "evidence" LIKE '%"The text is in a language that the terms judge cannot read."%';
UPDATE "Item" SET "todo" = 'work'
WHERE "todo" = 'review' AND "details" LIKE '%"The text is in a language that the terms judge cannot read."%';
UPDATE "Source" SET "dueAt" = 1, "nextPollAt" = 0
WHERE "dueAt" IS NULL AND "refusal" LIKE '%"The text is in a language that the terms judge cannot read."%';

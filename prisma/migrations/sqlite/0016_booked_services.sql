ALTER TABLE "LinkCheck" ADD COLUMN "booked" TEXT;

CREATE TRIGGER "LinkCheck_booked" AFTER UPDATE ON "LinkCheck"
WHEN OLD."booked" IS NOT NEW."booked"
BEGIN INSERT INTO "StaleRow" SELECT "key" FROM "RecordLink" WHERE "url" = NEW."url" ON CONFLICT DO NOTHING; END;

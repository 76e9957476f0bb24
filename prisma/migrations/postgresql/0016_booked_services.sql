ALTER TABLE "LinkCheck" ADD COLUMN "booked" TEXT;

CREATE TRIGGER "LinkCheck_booked" AFTER UPDATE ON "LinkCheck" FOR EACH ROW
WHEN (OLD."booked" IS DISTINCT FROM NEW."booked")
EXECUTE FUNCTION "mark_rows_of_link"();

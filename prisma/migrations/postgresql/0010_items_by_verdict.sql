-- CreateIndex
CREATE INDEX "Item_verdict_sortAt_id_unlistedAt_idx" ON "Item"("verdict", "sortAt", "id", "unlistedAt");

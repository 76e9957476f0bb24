export const FIRST_CONTACT_REQUESTS = 8;

/** Counts one first contact's requests to each origin, redirects and retries included. */
export class Budget {
  private readonly spent = new Map<string, number>();

  /** `id` names the first contact in the request log. */
  constructor(readonly id: string) {}

  spentAt(origin: string): number {
    return this.spent.get(origin) ?? 0;
  }

  /** Takes one request from an origin's share; false if none is left. */
  spend(origin: string): boolean {
    if (this.spentAt(origin) >= FIRST_CONTACT_REQUESTS) return false;
    this.spent.set(origin, this.spentAt(origin) + 1);
    return true;
  }
}

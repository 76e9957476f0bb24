import { LRUCache } from 'lru-cache';
import { hashOf } from '../../model/hash.js';
import type { OwnerRequest, Scope } from '../../model/store/owners.js';
import { MINUTE } from '../../model/time.js';
import { ON_SERVICE } from '../../owners/answer.js';
import type { RequestQueue } from '../../owners/requests.js';
import { FieldError, type Submission } from '../../owners/submission.js';
import { SenderLimit } from './senders.js';

type Result =
  | { kind: 'received'; secret: string }
  | { kind: 'preview' | 'many'; scope: Scope }
  | { kind: 'fault'; fault: FieldError }
  | { kind: 'too-many' };

const REPEAT_MS = 10 * MINUTE;

/** Takes the form's posts. One that repeats a sender's open request, as a double tap does, gets that request's link. */
export class Intake {
  private readonly senders = new SenderLimit();
  private readonly recent = new LRUCache<string, Promise<Result>>({ max: 2000, ttl: REPEAT_MS });

  constructor(
    private readonly queue: RequestQueue,
    private readonly onReceived: (request: OwnerRequest) => void,
  ) {}

  /** With `wantsPreview`, a request that would cover only a part of its host, or several businesses, is shown and not yet stored. */
  submit(sender: string, typed: Submission, wantsPreview: boolean): Promise<Result> {
    const key = hashOf(JSON.stringify([sender, typed]));
    const earlier = this.recent.get(key)?.catch(() => undefined);
    const result = (async () => {
      const first = await earlier;
      if (first?.kind === 'received' && (await this.queue.bySecret(first.secret))?.state === 'open') return first;
      return this.counted(sender, typed, wantsPreview);
    })();
    this.recent.set(key, result);
    return result;
  }

  private async counted(sender: string, typed: Submission, wantsPreview: boolean): Promise<Result> {
    if (!this.senders.take(sender)) return { kind: 'too-many' };
    let isReceived = false;
    try {
      const { scope, hasRoom, isMany, isOnService } = await this.queue.preview(typed);
      if (!hasRoom) return { kind: 'too-many' };
      if (wantsPreview && typed.kind === 'permit' && isOnService) throw new FieldError('site', ON_SERVICE);
      if (wantsPreview && scope && isMany) return { kind: 'many', scope };
      if (wantsPreview && scope && scope.path !== '/') return { kind: 'preview', scope };
      const { request, secret } = await this.queue.receive(typed);
      isReceived = true;
      this.onReceived(request);
      return { kind: 'received', secret };
    } catch (error) {
      if (error instanceof FieldError) return { kind: 'fault', fault: error };
      throw error;
    } finally {
      if (!isReceived) this.senders.giveBack(sender);
    }
  }
}

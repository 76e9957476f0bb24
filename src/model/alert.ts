/** The most pressing first. */
export const ALERT_REASONS = ['blocked', 'overdue', 'keys', 'stalled', 'backup', 'summariser', 'webhook'] as const;
export type AlertReason = (typeof ALERT_REASONS)[number];

/** Something that will stay wrong until a person acts. */
export interface Alert {
  reason: AlertReason;
  /** What is wrong, and what to do about it. */
  message: string;
}

export const BLOCKED_MESSAGE =
  'Over half of the last 20 listed sites that were visited again have blocked this bot, so no more sites are started. ' +
  'The fault is probably here, and each block closes a site for 30 days. See with "knockfirst keys check" that the key is published, ' +
  'and that the bot is known to the verified-bot programmes (docs/keys.md). Then run "knockfirst resume".';

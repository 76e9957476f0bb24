/** What the classifier can say of a passage, in the order of its outputs. `scripts/meaning/examples` defines each. */
export const TOPICS = {
  terms: ['ban', 'ai'],
  notices: ['gone', 'away', 'branch', 'moved'],
  walls: ['consent', 'age', 'missing', 'holding'],
} as const;

export type Topic = keyof typeof TOPICS;
export type Label<T extends Topic = Topic> = (typeof TOPICS)[T][number];

export const LABELS: readonly Label[] = Object.values(TOPICS).flat();

import type { Geo } from './listing.js';
import type { InputRow as Old } from './record.js';
export interface KnownFacts {
  name?: string;
  phones?: string;
  address?: string;
  hours?: string;
}
export interface InputRow extends Old {
  hasId: boolean;
  known: KnownFacts | null;
  point: Geo | null;
}

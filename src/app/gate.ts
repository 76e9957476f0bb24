import { Keyring } from '../identity/keyring.js';
import { createSigner } from '../identity/sign.js';
import { Gate } from '../net/gate.js';
import type { OpenHome } from './home.js';

export function createGate({ settings, store, clock, keysFolder }: OpenHome): Gate {
  const sign = createSigner(new Keyring(keysFolder, clock), settings, clock);
  return new Gate({ settings, clock, turns: store.turns, notes: store.notes, sign });
}

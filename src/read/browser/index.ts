import type { Settings } from '../../config/settings.js';
import type { Renderer } from '../../consent/renderer.js';

export interface Browser extends Renderer {
  close(): Promise<void>;
}

export function createBrowser(_settings: Settings): Browser {
  return { render: async () => ({ kind: 'no-browser' }), close: async () => {} };
}

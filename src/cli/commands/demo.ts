import type { Command } from 'commander';
import { showListings } from '../demo/listings.js';
import { examples } from '../help.js';
import { interruption } from '../interrupt.js';

export function define(program: Command): void {
  program
    .command('demo')
    .description('crawl invented sites on this machine, and show their listings and refusals')
    .addHelpText('after', examples('demo'))
    .action(() => showListings(interruption()));
}

import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/command-table.js';

const help = (...args) => execFileSync(process.execPath, ['dist/cli/main.js', ...args], { encoding: 'utf8' });

test('the help lists every command that there is a file for', () => {
  const files = readdirSync('src/cli/commands').map((file) => file.replace(/\.ts$/, ''));
  const listed = [...help('--help').matchAll(/^ {2}([a-z]+) {2}/gm)].map(([, name]) => name);
  expect(listed.sort()).toEqual(files.sort());
  expect(Object.keys(COMMANDS).sort()).toEqual(files);
});

test("a command's help has its own arguments and options, however it is asked for", () => {
  expect(help('help', 'crawl')).toMatch(/crawl \[options\] <source\.\.\.>[\s\S]*--again/);
  expect(help('crawl', '--help')).toBe(help('help', 'crawl'));
  expect(help('keys', '--help')).toContain('rotate');
});

import { expect, it } from 'vitest';
import { baseUrlIn, endpointIn } from '@/lib/llm/providers';

it.each([
  ['localhost:11434', 'http://localhost:11434/v1'],
  [' http://127.0.0.1:8080/ ', 'http://127.0.0.1:8080/v1'],
  ['models.test/openai/v1/', 'https://models.test/openai/v1'],
  ['https://models.test/v1/chat/completions', 'https://models.test/v1'],
  ['openrouter.ai', 'https://openrouter.ai/api/v1'],
  ['192.168.1.20:8080', 'http://192.168.1.20:8080/v1'],
  ['203.0.113.5:8080', 'https://203.0.113.5:8080/v1'],
  ['', null],
  ['my server', null],
  ['ftp://models.test', null],
])('reads %j as the base URL %j', (typed, baseUrl) => {
  expect(baseUrlIn(typed)).toBe(baseUrl);
});

it('tidies a pasted key, and refuses one that no header can carry', () => {
  const typed = { baseUrl: 'models.test', name: ' small ' };
  expect(endpointIn({ ...typed, key: 'Bearer abc-1\n' })).toEqual({
    baseUrl: 'https://models.test/v1',
    key: 'abc-1',
    name: 'small',
  });
  expect(endpointIn({ ...typed, key: 'abc…1' })).toBe('key');
});

const overPlainHttp = (host) => endpointIn({ baseUrl: `http://${host}:8080`, key: '', name: 'small' });

it.each([
  'localhost',
  '127.0.0.1',
  '[::1]',
  '10.1.2.3',
  '172.31.0.2',
  '192.168.0.9',
  '[fd12:3456::1]',
  'attic',
  'nas.local',
])('allows plain http to %s', (host) =>
  expect(overPlainHttp(host)).toMatchObject({ baseUrl: `http://${host}:8080/v1` }),
);

it.each([
  'models.test',
  '203.0.113.5',
  '3405803781',
  '172.32.0.1',
  '[2001:db8::1]',
  '10.0.0.1.models.test',
  'localhost.test',
])('refuses plain http to %s', (host) => expect(overPlainHttp(host)).toBe('exposed'));

import { describe, expect, it } from 'vitest';
import { parseJson } from '../../../core/json/parse';
import { applyEdits, Lines } from '../../../core/json/text';

function faultOf(text) {
  const { fault } = parseJson(text);
  const mended = (fault.fixes ?? []).map(({ edits }) => parseJson(applyEdits(text, edits)).value);
  return { message: fault.message, ...new Lines(text).positionAt(fault.offset), mended };
}

describe('parseJson', () => {
  it.each([
    ['a byte order mark', '\uFEFF{"a": [1]}'],
    ['CRLF', '{\r\n\t"a": [\r\n1]\r\n}\r\n'],
    ['no white space', '{"a":[1]}'],
  ])('reads a file with %s', (_name, text) => {
    expect(parseJson(text)).toEqual({ value: { a: [1] } });
  });

  it.each([
    ['{\n  "a": 1 // why\n}', /comments/, 2, 10],
    ['{\n  /* why */ "a": 1\n}', /comments/, 2, 3],
    ['{\n  "a": 1,\n}', /comma after the last/, 2, 9],
    ['{\n  "a": 1,\n  "a": 1\n}', /"a" appears twice/, 3, 3],
    ["{\n  'a': 1\n}", /straight double quotes/, 2, 3],
    ['{\n  “a”: 1\n}', /straight double quotes/, 2, 3],
    ['{\n  a: 1\n}', /needs double quotes/, 2, 3],
    ['{\n\u00A0\u00A0"a": 1\n}', /no-break/, 2, 1],
    ['\uFEFF{"a": 1,}', /comma after the last/, 1, 8],
  ])('names the cause in %j, and mends it', (text, message, line, column) => {
    expect(faultOf(text)).toEqual({
      message: expect.stringMatching(message),
      line,
      column,
      mended: [{ a: 1 }],
    });
  });

  it.each([
    ['“Jack’s Gala”', 'Jack’s Gala'],
    ['‘Jack’s Gala’', 'Jack’s Gala'],
    ["'Jack\\'s Gala'", "Jack's Gala"],
    ['‘The players’ gala’', 'The players’ gala'],
    ['“Say “hi”, “bye” now”', 'Say “hi”, “bye” now'],
    ['\'Say "hi"\'', 'Say "hi"'],
    ['"Jack’s Gala”', 'Jack’s Gala'],
    ['“Jack’s Gala"', 'Jack’s Gala'],
    ['„Jacks Gala“', 'Jacks Gala'],
    ['Jack’s Gala', 'Jack’s Gala'],
    [`“${'long '.repeat(60)}”`, 'long '.repeat(60)],
  ])('keeps all that is inside the quotes of %s (%#)', (written, a) => {
    expect(faultOf(`{"a": ${written}, "b": "it’s"}`).mended).toEqual([{ a, b: 'it’s' }]);
    expect(faultOf(`{\n"a": ${written}\n}`).mended).toEqual([{ a }]);
  });

  it('asks which to keep of two numbers that differ only in their digits', () => {
    expect(faultOf('{"a": 1.0, "a": 1}').mended).toHaveLength(2);
  });

  it('takes colons, quotes and backslashes inside texts for text', () => {
    const value = { 'a:"': ['\\', '":'], b: { '': ':' } };
    expect(parseJson(JSON.stringify(value))).toEqual({ value });
  });

  it('puts a missing comma at the end of the line that lacks it', () => {
    expect(faultOf('{\n  "a": 1\n  "b": 2\n}')).toMatchObject({
      line: 2,
      column: 8,
      mended: [{ a: 1, b: 2 }],
    });
  });

  it('leaves the choice between two values of one key to the designer', () => {
    expect(faultOf('{"a": 1, "b": 0, "a": 2}').mended).toEqual([
      { a: 1, b: 0 },
      { a: 2, b: 0 },
    ]);
  });

  it.each(['\n', '\r\n'])('offers either side of a merge conflict with line ends %j', (end) => {
    const text = [
      '{',
      '<<<<<<< HEAD',
      '"a": 1',
      '||||||| base',
      '"a": 0',
      '=======',
      '"a": 2',
      '>>>>>>> other',
      '}',
    ].join(end);
    expect(faultOf(text)).toEqual({
      message: expect.stringMatching(/merge-conflict/),
      line: 2,
      column: 1,
      mended: [{ a: 1 }, { a: 2 }],
    });
  });

  it.each([
    ['', /empty/],
    ['{"a": [1', /closing \]/],
    ['{"a": "x', /closing quote/],
    ['{} {}', /after the end/],
    ['{"a": 01}', /./],
    ['{"a": NaN}', /JSON has no NaN/],
  ])('refuses %j', (text, message) => {
    expect(faultOf(text).message).toMatch(message);
  });

  it('takes 200 levels of nesting, and refuses more', () => {
    const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
    expect(parseJson(nested(200)).fault).toBeUndefined();
    expect(faultOf(nested(1_000_000))).toMatchObject({
      message: 'the JSON is nested more than 200 deep',
      column: 201,
    });
  });
});

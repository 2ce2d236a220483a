// Names the cause of a syntax error in a designer's words, with the edit that mends it where there is one.
import { type ParseErrorCode, printParseErrorCode } from 'jsonc-parser';
import { requoted } from './quotes';
import type { Span, SyntaxFault, TextFix } from './text';

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidNumberFormat: 'this is not a number as JSON writes it',
  UnexpectedEndOfNumber: 'this number is unfinished',
  PropertyNameExpected: 'a key in double quotes is expected here',
  ValueExpected: 'a value is expected here',
  ColonExpected: 'a colon is expected after the key',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more text after the end of the JSON',
  UnexpectedEndOfString: 'this text has no closing quote',
  InvalidUnicode: 'a \\u escape needs four hexadecimal digits',
  InvalidEscapeCharacter: 'a backslash in a text must be doubled',
  InvalidCharacter: 'a tab or other control character in a text must be escaped',
};

function replacing(label: string, span: Span, content: string): TextFix[] {
  return [{ label, edits: [{ offset: span.offset, length: span.length, content }] }];
}

/** The offset just past the last character before `offset` that is not white space. */
export function endOfPrevious(text: string, offset: number): number {
  return text.slice(0, offset).trimEnd().length;
}

export function conflictFault(text: string): SyntaxFault | undefined {
  const mark = /^(?:<{7}|={7}|>{7})(?: .*)?$/m.exec(text);
  if (!mark) return undefined;
  const markAfter = (sign: string, from = text.length): RegExpExecArray | null => {
    const line = new RegExp(`^[${sign}]{7}.*\\r?\\n?`, 'gm');
    line.lastIndex = from;
    return line.exec(text);
  };
  const start = mark[0].startsWith('<') ? markAfter('<', mark.index) : null;
  const middle = markAfter('=', start?.index);
  const end = markAfter('>', middle?.index);
  const fixes: TextFix[] = [];
  if (start && middle && end) {
    const firstEnd = Math.min(middle.index, markAfter('|', start.index)?.index ?? Infinity);
    const span = { offset: start.index, length: end.index + end[0].length - start.index };
    fixes.push(
      ...replacing('Keep the first side', span, text.slice(start.index + start[0].length, firstEnd)),
      ...replacing('Keep the second side', span, text.slice(middle.index + middle[0].length, end.index)),
    );
  }
  const message = 'the file has merge-conflict marks; keep one side and delete the marks';
  return { code: 'merge-conflict', message, offset: mark.index, length: mark[0].length, fixes };
}

/** A fault that one edit mends: `content` replaces `mended`, which is the fault's own span unless given. */
function mendable(span: Span, message: string, label: string, content: string, mended = span): SyntaxFault {
  return { ...span, code: 'syntax', message, fixes: replacing(label, mended, content) };
}

/** A text in other quotes than straight double ones, at the error. One that only ends in such a quote runs on to the error. */
function quoteFault(text: string, span: Span, isUnclosed: boolean): SyntaxFault | undefined {
  const end = endOfPrevious(text, span.offset);
  const overrun = text[end - 1] === '"' ? text.lastIndexOf('"', end - 2) : -1;
  const earlier = overrun < 0 ? undefined : requoted(text, overrun);
  const endsEarly = earlier && earlier.offset + earlier.length < end;
  const edit = endsEarly
    ? earlier
    : text[span.offset] !== '"' || isUnclosed
      ? requoted(text, span.offset)
      : undefined;
  if (!edit || text.startsWith(edit.content, edit.offset)) return undefined;
  const whole = { offset: edit.offset, length: edit.length };
  return mendable(whole, 'JSON needs straight double quotes', 'Use straight double quotes', edit.content);
}

function symbolFault(text: string, span: Span): SyntaxFault {
  const rest = text.slice(span.offset, span.offset + 200);
  const length = /^[\s\u200B]+/.exec(rest)?.[0].replace(/[\r\n][^]*/, '').length;
  if (length) {
    const message = 'this is a no-break or other special space';
    return mendable(span, message, 'Use plain spaces', ' '.repeat(length), { ...span, length });
  }
  const word = rest.slice(0, Math.min(span.length, 30));
  const fault = (message: string): SyntaxFault => ({ ...span, code: 'syntax', message, fixes: [] });
  if (/^(NaN|Infinity|undefined|None)$/.test(word))
    return fault(`JSON has no ${word}; write a number or another value`);
  if (/^(true|false|null)$/i.test(word))
    return mendable(span, `${word} must be in lower case`, `Write ${word.toLowerCase()}`, word.toLowerCase());
  const words = /^\p{L}[\p{L}\d_'’ -]*?(?= *(?:[,:\]}\r\n]|$))/u.exec(rest)?.[0];
  if (words && words.length < rest.length)
    return mendable(span, `${words} needs double quotes`, `Write "${words}"`, `"${words}"`, {
      ...span,
      length: words.length,
    });
  return fault(`${JSON.stringify(word)} is not expected here`);
}

export function syntaxFault(text: string, error: ParseErrorCode, span: Span): SyntaxFault {
  const name = printParseErrorCode(error);
  if (text.trim() === '') return { offset: 0, length: 0, code: 'syntax', message: 'the file is empty' };
  const quote = quoteFault(text, span, name === 'UnexpectedEndOfString');
  if (quote) return quote;
  if (name === 'InvalidSymbol') return symbolFault(text, span);
  const end = endOfPrevious(text, span.offset);
  if (name === 'InvalidCommentToken' || name === 'UnexpectedEndOfComment') {
    const fixes = replacing(
      'Delete the comment',
      { offset: end, length: span.offset + span.length - end },
      '',
    );
    return { ...span, code: 'comment', message: 'JSON does not allow comments', fixes };
  }
  const previous = { offset: Math.max(0, end - 1), length: 1 };
  if (text[end - 1] === ',' && /[\]}]/.test(text[span.offset] ?? '')) {
    const message = 'JSON does not allow a comma after the last entry';
    return { ...mendable(previous, message, 'Delete the comma', ''), code: 'trailing-comma' };
  }
  if (name === 'CommaExpected')
    return mendable(previous, 'a comma is missing after this', 'Add the comma', ',', {
      offset: end,
      length: 0,
    });
  return { ...span, code: 'syntax', message: CAUSES[name] ?? 'this is not JSON' };
}

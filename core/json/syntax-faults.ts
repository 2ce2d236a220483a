// Names the cause of a syntax error in a designer's words, with the edit that mends it where there is one.
import { type ParseErrorCode, printParseErrorCode } from 'jsonc-parser';
import type { Span, TextEdit } from './text';

export interface TextFix {
  label: string;
  edits: TextEdit[];
}

export interface SyntaxFault extends Span {
  code: string;
  message: string;
  /** One fix where the cause has one remedy; several where the designer must choose. */
  fixes?: TextFix[];
}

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
  const parts = /<{7}.*\r?\n([^]*?)(?:^\|{7}[^]*?)?^={7}\r?\n([^]*?)^>{7}.*\r?\n?/my;
  parts.lastIndex = mark.index;
  const conflict = parts.exec(text);
  const span = { offset: mark.index, length: conflict?.[0].length ?? 0 };
  return {
    code: 'merge-conflict',
    message: 'the file has merge-conflict marks; keep one side and delete the marks',
    offset: mark.index,
    length: mark[0].length,
    fixes: conflict
      ? [
          ...replacing('Keep the first side', span, conflict[1] ?? ''),
          ...replacing('Keep the second side', span, conflict[2] ?? ''),
        ]
      : [],
  };
}

function commentFault(text: string, span: Span): SyntaxFault {
  const start = endOfPrevious(text, span.offset);
  const whole = { offset: start, length: span.offset + span.length - start };
  return {
    ...span,
    code: 'comment',
    message: 'JSON does not allow comments',
    fixes: replacing('Delete the comment', whole, ''),
  };
}

function symbolFault(text: string, span: Span): SyntaxFault {
  const rest = text.slice(span.offset, span.offset + 200);
  const fault = (message: string, fixes: TextFix[] = []): SyntaxFault => ({
    ...span,
    code: 'syntax',
    message,
    fixes,
  });
  const quoted = /^['‘“”„]([^'’"“”\r\n]*)['’"“”]/.exec(rest);
  if (quoted) {
    const whole = { offset: span.offset, length: quoted[0].length };
    return fault(
      'JSON needs straight double quotes',
      replacing('Use straight double quotes', whole, `"${quoted[1]}"`),
    );
  }
  const space = /^[\s\u200B]+/.exec(rest)?.[0].replace(/[\r\n][^]*/, '');
  if (space) {
    const whole = { offset: span.offset, length: space.length };
    return fault(
      'this is a no-break or other special space',
      replacing('Use plain spaces', whole, ' '.repeat(space.length)),
    );
  }
  const word = rest.slice(0, Math.min(span.length, 30));
  if (/^(NaN|Infinity|undefined|None)$/.test(word))
    return fault(`JSON has no ${word}; write a number or another value`);
  if (/^(true|false|null)$/i.test(word)) {
    return fault(
      `${word} must be in lower case`,
      replacing(`Write ${word.toLowerCase()}`, span, word.toLowerCase()),
    );
  }
  if (/^[a-z][\w-]*$/i.test(word) && word.length === span.length) {
    return fault(`${word} needs double quotes`, replacing(`Write "${word}"`, span, `"${word}"`));
  }
  return fault(`${JSON.stringify(word)} is not expected here`);
}

export function syntaxFault(text: string, error: ParseErrorCode, span: Span): SyntaxFault {
  const name = printParseErrorCode(error);
  if (text.trim() === '') return { offset: 0, length: 0, code: 'syntax', message: 'the file is empty' };
  if (name === 'InvalidCommentToken' || name === 'UnexpectedEndOfComment') return commentFault(text, span);
  if (name === 'InvalidSymbol') return symbolFault(text, span);
  const end = endOfPrevious(text, span.offset);
  const previous = { offset: Math.max(0, end - 1), length: 1 };
  if (text[end - 1] === ',' && /[\]}]/.test(text[span.offset] ?? '')) {
    const message = 'JSON does not allow a comma after the last entry';
    return {
      ...previous,
      code: 'trailing-comma',
      message,
      fixes: replacing('Delete the comma', previous, ''),
    };
  }
  if (name === 'CommaExpected') {
    const fixes = replacing('Add the comma', { offset: end, length: 0 }, ',');
    return { ...previous, code: 'syntax', message: 'a comma is missing after this', fixes };
  }
  return { ...span, code: 'syntax', message: CAUSES[name] ?? 'this is not JSON' };
}

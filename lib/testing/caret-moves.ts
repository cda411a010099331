/**
 * Where a key takes the caret, as on Linux and Windows. Lines end only at line breaks.
 * @param byWord Control is held.
 */
export function moveCaret(value: string, caret: number, key: string, byWord: boolean): number {
  const lineStart = (at: number): number => value.slice(0, at).lastIndexOf('\n') + 1;
  const lineEnd = (at: number): number => `${value}\n`.indexOf('\n', at);
  const [start, end] = [lineStart(caret), lineEnd(caret)];
  const inColumn = (line: number): number => characterAt(value, Math.min(line + caret - start, lineEnd(line))).start;
  switch (key) {
    case 'ArrowLeft':
    case 'Backspace':
      return byWord ? value.slice(0, caret).search(/\S*\s*$/) : characterAt(value, Math.max(caret - 1, 0)).start;
    case 'ArrowRight':
    case 'Delete':
      return byWord ? caret + String(/^\s*\S*/.exec(value.slice(caret))).length : characterAt(value, caret).end;
    case 'Home':
      return byWord ? 0 : start;
    case 'End':
      return byWord ? value.length : end;
    case 'ArrowUp':
      return start === 0 ? 0 : inColumn(lineStart(start - 1));
    default:
      return end === value.length ? end : inColumn(end + 1);
  }
}

/** The range of the character, as a person counts them, that holds an index. It is empty at the end of the text. */
export function characterAt(text: string, index: number): { start: number; end: number } {
  const found = new Intl.Segmenter().segment(text).containing(index);
  return found ? { start: found.index, end: found.index + found.segment.length } : { start: index, end: index };
}

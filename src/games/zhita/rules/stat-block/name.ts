import { MAX_NAME } from "./entries.ts";
import { BULLETS, type Passage, cut, endOf, hasWords, pattern, trimmed } from "./passage.ts";

const r = String.raw;

const LOOK_BACK = 300;
const MOST_WORDS_BEFORE_A_STOP = 3;

const LIKE_PROSE = pattern(r`\p{L}{4}[.!?] \S|^[${BULLETS}*-] ?\S.{0,80} - `);
const SENTENCE_END = pattern(r`[.!?…](?![\d"»”)])|[.!?…]["»”)]|[;:${BULLETS}]| - |[-=*_~]{3}`, "g");
const PREFIX = pattern(r`^(?:\d{1,3}[.)] |(?:имя|название|name) ?: ?)`);

/**
 * Finds a creature's name at the end of what stands between `from` and its numbers at `to`: a short line of its own, or
 * else the words after the last sentence. `start` is where the text above it ends.
 */
export function nameBefore(passage: Passage, from: number, to: number): { name: string; start: number } {
  const offset = Math.max(from, to - LOOK_BACK);
  const above = cut(passage, offset, to);
  const end = above.folded.search(/[\s/|,:;(=*_#~-]{0,80}$/);
  const lineStart = above.folded.lastIndexOf("\n", Math.max(0, end - 1)) + 1;
  const line = cut(above, lineStart, end);
  const ownLine = above.folded.includes("\n", end) && line.text.length <= MAX_NAME && !LIKE_PROSE.test(line.folded);
  const stop = ownLine ? undefined : [...line.folded.matchAll(SENTENCE_END)].at(-1);
  const sentence = stop ? endOf(stop) : 0;
  // A title or an entry without a full stop can run straight into the name, whose capital is then the only sign.
  const capital = stop ? /^ ?\p{Ll}\P{Lu}{0,300}(?=\p{Lu}\p{Ll})/u.exec(line.text.slice(sentence)) : null;
  const runOn = ownLine ? null : /^.{0,300}\p{Ll}{4}(?=\p{Lu})/u.exec(line.text.slice(sentence));
  const start = sentence + ((runOn ?? capital)?.[0].length ?? 0);
  const words = trimmed(cut(line, start));
  const name = cut(words, PREFIX.exec(words.folded)?.[0].length ?? 0);
  const stopped = name.folded.endsWith(".");
  const isSentence = stopped && name.folded.split(" ").length > MOST_WORDS_BEFORE_A_STOP;
  if (!hasWords(name) || name.text.length > MAX_NAME || isSentence) return { name: "", start: to };
  return { name: stopped ? name.text.slice(0, -1) : name.text, start: offset + lineStart + start };
}

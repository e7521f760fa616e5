const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ID_LENGTH = 16;
const FNV_OFFSET = 0x6c62272e07bb014262b821756295c58dn;
const FNV_PRIME = 0x0000000001000000000000000000013bn;

/**
 * A document id that is always the same for the same parts, so that creating something twice collides instead of
 * doubling it. Pack ids come from here too: changing the hash breaks every link to a pack entry.
 * It is 128-bit FNV-1a, because browsers withhold `crypto.subtle` over plain HTTP.
 */
export function derivedId(...parts: string[]): string {
  let hash = FNV_OFFSET;
  for (const character of parts.join("\u0000")) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(character.codePointAt(0) ?? 0)) * FNV_PRIME);
  }
  const base = BigInt(ALPHABET.length);
  let id = "";
  for (; id.length < ID_LENGTH; hash /= base) id += ALPHABET.charAt(Number(hash % base));
  return id;
}

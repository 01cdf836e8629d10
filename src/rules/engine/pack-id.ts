const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const FNV_OFFSET = 0x6c62272e07bb014262b821756295c58dn;
const FNV_PRIME = 0x0000000001000000000000000000013bn;

/** The `_id` of a compendium document. Worlds link to these ids, so the hash (128-bit FNV-1a) must never change. */
export function packId(pack: string, key: string): string {
  let hash = FNV_OFFSET;
  for (const letter of `${pack}/${key}`) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(letter.codePointAt(0) ?? 0)) * FNV_PRIME);
  }
  let id = "";
  for (; id.length < 16; hash /= 62n) id += DIGITS.charAt(Number(hash % 62n));
  return id;
}

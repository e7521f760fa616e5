export const SACK = "sack";
export const SLING = "head-sling";
const SLING_HOOKS = 6;

/** Weightless things of one kind that are neither worn nor held. */
export interface Trifles {
  quantity: number;
  kind: "driedHead" | "ammunition" | "other";
}

/** How many of each kind are left with no container, each to weigh one hen. The sacks go to the biggest heaps. */
export function unpacked<Heap extends Trifles>(heaps: readonly Heap[], sacks: number, slings: number): Heap[] {
  const left = heaps
    .map((heap) => (heap.kind === "driedHead" ? { ...heap, quantity: heap.quantity - slings * SLING_HOOKS } : heap))
    .filter(({ quantity }) => quantity > 0)
    .toSorted((a, b) => b.quantity - a.quantity);
  const sacked = left.filter(({ kind }) => kind !== "ammunition").slice(0, sacks);
  return left.filter((heap) => !sacked.includes(heap));
}

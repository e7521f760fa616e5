/** Builds a random draft one legal choice at a time. */
export class Dealer<Draft> {
  draft: Draft;
  readonly chance: () => number;
  readonly #isLegal: (draft: Draft) => boolean;

  constructor(draft: Draft, isLegal: (draft: Draft) => boolean, chance: () => number) {
    this.draft = draft;
    this.#isLegal = isLegal;
    this.chance = chance;
  }

  shuffled<Each>(list: readonly Each[]): Each[] {
    const keyed = list.map((each) => ({ each, order: this.chance() }));
    return keyed.toSorted((a, b) => a.order - b.order).map(({ each }) => each);
  }

  /** Takes one of the changes that are legal and fit, and says whether there was any. */
  deal(changes: readonly Partial<Draft>[], fits: (draft: Draft) => boolean = () => true): boolean {
    const drafts = this.shuffled(changes).map((change) => ({ ...this.draft, ...change }));
    const found = drafts.find((draft) => this.#isLegal(draft) && fits(draft));
    this.draft = found ?? this.draft;
    return found !== undefined;
  }
}

/** Takes a step for as long as it finds something to do. */
export function repeat(step: () => boolean): void {
  if (step()) repeat(step);
}

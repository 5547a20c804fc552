import { hash } from 'node:crypto';

/** Choices that depend on nothing but their name, so that no timing changes what a seed means. */
export class Random {
  readonly #name: string;
  #draws = 0;

  constructor(...name: (string | number)[]) {
    this.#name = name.join('/');
  }

  /** From `least` up to, and not including, `most`. */
  between(least: number, most: number): number {
    const share = hash('sha256', `${this.#name}/${this.#draws++}`, 'buffer').readUInt32BE() / 2 ** 32;
    return least + Math.floor(share * (most - least));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length)]!;
  }

  /** Deals the items for ever, each once in every round. */
  *deal<Item>(items: readonly Item[]): Generator<Item, never> {
    for (;;) {
      const deck = [...items];
      while (deck.length > 0) yield* deck.splice(this.between(0, deck.length), 1);
    }
  }
}

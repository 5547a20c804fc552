class Place<Member> implements Disposable {
  member: Member | undefined;
  before: Place<Member> = this;
  after: Place<Member> = this;
  readonly #left: () => void;

  constructor(left: () => void) {
    this.#left = left;
  }

  [Symbol.dispose](): void {
    if (this.after === this) return;
    this.before.after = this.after;
    this.after.before = this.before;
    this.before = this.after = this;
    this.member = undefined;
    this.#left();
  }
}

/**
 * What is under way, oldest first. A long-lived Set would do, but each table that it discards points to
 * the next and to its members, so V8 carries all that ever passed through it into the old generation.
 */
export class Roster<Member> {
  #size = 0;
  readonly #left = (): void => void (this.#size -= 1);
  readonly #ends = new Place<Member>(this.#left);

  get size(): number {
    return this.#size;
  }

  get oldest(): Member | undefined {
    return this.#ends.after.member;
  }

  /** The member stays until the answer is disposed. */
  add(member: Member): Disposable {
    const place = new Place<Member>(this.#left);
    place.member = member;
    place.before = this.#ends.before;
    place.after = this.#ends;
    place.before.after = this.#ends.before = place;
    this.#size += 1;
    return place;
  }

  /** A copy, so members may come and go while it is walked. */
  members(): Member[] {
    const members: Member[] = [];
    for (let place = this.#ends.after; place !== this.#ends; place = place.after) members.push(place.member!);
    return members;
  }
}

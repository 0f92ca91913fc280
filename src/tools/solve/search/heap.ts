/** A queue that gives up its least member first. */
export class Heap<T> {
  private readonly members: T[] = [];

  constructor(private readonly compare: (a: T, b: T) => number) {}

  get size(): number {
    return this.members.length;
  }

  peek(): T | undefined {
    return this.members[0];
  }

  push(member: T): void {
    const { members } = this;
    let at = members.length;
    for (; at > 0 && this.compare(member, members[(at - 1) >> 1] as T) < 0; at = (at - 1) >> 1) {
      members[at] = members[(at - 1) >> 1] as T;
    }
    members[at] = member;
  }

  pop(): T | undefined {
    const { members } = this;
    const [least] = members;
    const last = members.pop() as T;
    if (members.length === 0) return least;
    let at = 0;
    for (let child = 1; child < members.length; child = 2 * at + 1) {
      if (child + 1 < members.length && this.compare(members[child + 1] as T, members[child] as T) < 0)
        child++;
      if (this.compare(members[child] as T, last) >= 0) break;
      members[at] = members[child] as T;
      at = child;
    }
    members[at] = last;
    return least;
  }
}

import type { Deps } from '../../platform/deps';
import { type Listed, memberPages } from '../../people/members/pages';
import { staffKey } from './cells';

/** Finds things by a key that several may share. */
export class Index<Value> {
  private readonly lists = new Map<string, Value[]>();

  add(key: string | null | undefined, value: Value): void {
    if (key && !this.lists.get(key)?.push(value)) this.lists.set(key, [value]);
  }

  get(key: string): Value[] {
    return this.lists.get(key) ?? [];
  }
}

export async function readDirectory(deps: Deps, organisationId: string) {
  const byId = new Map<string, Listed>();
  const [byEmail, byStaffNumber] = [new Index<Listed>(), new Index<Listed>()];
  for await (const page of memberPages(deps, organisationId)) {
    for (const member of page) {
      byId.set(member.id, member);
      byEmail.add(member.email, member);
      byStaffNumber.add(member.staffNumber && staffKey(member.staffNumber), member);
    }
  }
  return { byId, byEmail, byStaffNumber };
}
export type Directory = Awaited<ReturnType<typeof readDirectory>>;

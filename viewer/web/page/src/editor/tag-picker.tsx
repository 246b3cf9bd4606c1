/** Tags to switch on and off: those that the rule set reads, and any others that are already given. */
import { titled } from "../table/words";
import { Button } from "../widgets/button";

interface Picker {
  offered: string[];
  /** The entry's `tags`, if it has any. */
  value: unknown;
  /** Tags that come with a unit's type, and cannot be taken off. */
  fixed?: string[];
  set(tags: string[] | undefined): unknown;
}

const alike = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

export function TagPicker({ offered, value, fixed = [], set }: Picker) {
  const given = [value ?? []].flat() as string[];
  const has = (tag: string) => given.some((other) => alike(tag, other));
  const tags = [...offered, ...given.filter((tag) => !offered.some((other) => alike(tag, other)))];
  const toggle = (tag: string) => {
    const next = has(tag) ? given.filter((other) => !alike(tag, other)) : [...given, tag];
    return set(next.length ? next : undefined);
  };
  if (!tags.length) return null;
  return (
    <div class="row scrolling" role="toolbar" aria-label="Tags">
      <span class="caption">Tags</span>
      {tags.map((tag) => {
        const isFixed = !has(tag) && fixed.some((other) => alike(tag, other));
        return (
          <Button key={tag} label={titled(tag)} on={has(tag) || isFixed} disabled={isFixed} act={() => toggle(tag)} />
        );
      })}
    </div>
  );
}

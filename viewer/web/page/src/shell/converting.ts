/** Changing a table's units or its rule set. The server works out the edit, and it is then made like any other. */
import type { App } from "../app/app";
import { Refusal, request, wordsOf } from "../client/source";
import { type Keys, same } from "../table/keys";
import type { State } from "../table/state";
import { titled } from "../table/words";

export async function changeUnits(app: App, units: string): Promise<void> {
  await convert(app, async ({ document, setting_forms }) => {
    const length_settings = setting_forms.filter((form) => form.is_length).map((form) => form.name);
    return (await request<{ document: Keys }>("convert/units", { document, length_settings, units })).document;
  });
}

/** Settings that the new rule set cannot take are left behind. Unit types that it lacks become the table's own. */
export async function changeRules(app: App, rules: string): Promise<void> {
  const before = app.state;
  const isMade = await convert(app, async ({ document, scene }) => {
    const asked = { rules, units: scene.units_of_length, settings: document.settings ?? {} };
    const answer = await request<{ settings: Keys; unit_types: string[] }>("convert/rules", asked);
    const types = app.ground.board ? {} : { unit_type: orNull(typesCarried(before, answer.unit_types)) };
    return { rules, settings: orNull(answer.settings), ...types };
  });
  const isSet = (name: string, { document }: State) => name in ((document.settings ?? {}) as Keys);
  const left = before.setting_forms.filter(({ name }) => isSet(name, before) && !isSet(name, app.state));
  if (!isMade || !left.length) return;
  app.tell(`${titled(rules)} has no use for: ${left.map(({ label }) => label).join("; ")}. Undo goes back.`, "good");
}

/** The table's own unit types, with those in full that are in use and rest on a type that is not among the `known`. */
function typesCarried({ document, scene, catalogue }: State, known: string[]): Keys {
  const own = (document.unit_type ?? {}) as Record<string, Keys>;
  const needed = new Set([...scene.units.map(({ type }) => type), ...Object.keys(own)]);
  const lacking = [...needed].filter((name) => !known.includes(`${own[name]?.extends ?? name}`));
  const inFull = (name: string) => Object.entries(catalogue[name] ?? {}).filter(([, value]) => value !== null);
  return { ...own, ...Object.fromEntries(lacking.map((name) => [name, Object.fromEntries(inFull(name))])) };
}

const orNull = (keys: Keys) => (Object.keys(keys).length ? keys : null);

/** Replace the keys that `work` gives, unless the table has changed while it was working them out. */
async function convert(app: App, work: (state: State) => Promise<Keys>): Promise<boolean> {
  const { state, session } = app;
  const keys = await work(state).catch((error) => app.tell(wordsOf(error), "bad"));
  if (!keys) return false;
  return session.set(() => {
    if (!same(session.state.document, state.document)) throw new Refusal("The table has just changed. Choose again.");
    return keys;
  });
}

/** Starting a table from an example, a file, a photo or nothing. */

import { useEffect, useState } from "preact/hooks";
import { type HostFacts, hostFacts, lastKey, startTable } from "../client/club";
import { Refusal } from "../client/source";
import { handedTo, stored } from "../photo/storage";
import type { Keys } from "../table/keys";
import { Button } from "../widgets/button";
import { Icon } from "../widgets/icons";
import { useTask } from "./use-task";

const EMPTY = { table: { format: 1, name: "New table", units: "in", size: [72, 48] }, sides: ["Red", "Blue"] };

export function Starting() {
  const [facts, setFacts] = useState<HostFacts>();
  const [key, setKey] = useState(lastKey);
  const [hidden, setHidden] = useState(false);
  const { run, isBusy, fault } = useTask();
  useEffect(() => void run(async () => setFacts(await hostFacts())), []);

  const started = (source: Keys) => startTable(key.trim(), { hidden, ...source });
  const start = (source: () => Keys | Promise<Keys>) =>
    run(async () => location.assign(`#share=${(await started(await source())).page}`));
  const trace = (photo: File) =>
    run(async () => {
      const { page } = await started(EMPTY);
      // With no storage the table still opens, and offers to start from a photo.
      await stored((store) => store.put(photo, handedTo(page))).catch(() => {});
      location.assign(page);
    });
  return (
    <section aria-label="Start a table">
      <h2>Start a table</h2>
      <fieldset disabled={isBusy}>
        {facts && !facts.open && (
          <div class="field">
            <label for="key">The host's key</label>
            <input id="key" type="password" value={key} onInput={(event) => setKey(event.currentTarget.value)} />
          </div>
        )}
        <label class="option">
          <input type="checkbox" checked={hidden} onChange={(event) => setHidden(event.currentTarget.checked)} />
          <span>
            <b>Hidden movement</b>
            <span class="aside">Each side sees only its own units, and those that they see. The umpire sees all.</span>
          </span>
        </label>
        {fault}
        <div class="sources">
          <Picker icon="photo" label="From a photo" accept="image/*" take={trace} />
          <Picker icon="open" label="From a file" take={(file) => start(() => sourceIn(file))} />
          <Button icon="add" label="Empty" act={() => start(() => EMPTY)} />
        </div>
        <h3>Or from an example</h3>
        <div class="list">
          {facts?.examples.map(({ id, name, is_board, units }) => (
            <button key={id} type="button" class="button" onClick={() => start(() => ({ example: id }))}>
              <Icon name={is_board ? "hexes" : "slopes"} tint="#a9c07a" />
              <span>{name}</span>
              <span class="aside">
                {is_board ? "Hex board" : "Free table"} · {units} units
              </span>
            </button>
          ))}
        </div>
      </fieldset>
    </section>
  );
}

function Picker({
  icon,
  label,
  accept,
  take,
}: {
  icon: string;
  label: string;
  accept?: string;
  take(file: File): void;
}) {
  const chosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  };
  return (
    <label class="button">
      <Icon name={icon} />
      <span>{label}</span>
      <input type="file" accept={accept} onChange={chosen} />
    </label>
  );
}

/** The text itself is sent, so that the table's file keeps its comments. */
async function sourceIn(file: File): Promise<Keys> {
  const text = await file.text();
  if (text.includes("\uFFFD")) throw new Refusal(`${file.name} is not a table file in UTF-8. Choose one that is.`);
  return { text };
}

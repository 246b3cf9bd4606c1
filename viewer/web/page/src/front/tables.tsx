/** The tables that this phone has opened. */

import { useState } from "preact/hooks";
import { forget, takeSeat, tokenIn, type Visit, visits } from "../client/club";
import { Refusal } from "../client/source";
import { Button } from "../widgets/button";
import { Field } from "../widgets/fields";
import { useTask } from "./use-task";

export function Tables() {
  const [listed, setListed] = useState(visits);
  const { run, fault } = useTask();
  const open = (token: string | undefined) =>
    run(async () => {
      if (!token) throw new Refusal("That is not a table's link. Paste the whole of it.");
      location.assign((await takeSeat(token)).page);
    });
  const remove = (visit: Visit) => {
    if (!confirm(`Forget ${visit.name} on this phone? You will need its link to open it again.`)) return;
    forget(visit);
    setListed(visits());
  };
  return (
    <section aria-label="Your tables">
      <h2>Your tables</h2>
      {!listed.length && <p class="aside">None yet. Scan a table's QR code, or start one below.</p>}
      {listed.map((visit) => (
        <div key={visit.page} class="visit">
          <button type="button" onClick={() => open(visit.token)}>
            <b>{visit.name}</b>
            <span class="aside">
              {visit.side ?? "Umpire"}
              {visit.hidden && " · hidden"} ·{" "}
              {new Date(visit.opened).toLocaleDateString(undefined, { day: "numeric", month: "short" })}
            </span>
          </button>
          <Button label="Links" act={() => location.assign(`#share=${visit.page}`)} />
          <Button icon="close" label={`Forget ${visit.name}`} bare act={() => remove(visit)} />
        </div>
      ))}
      <Field label="Paste a link to join" value="" set={(link) => link && open(tokenIn(link))} />
      {fault}
    </section>
  );
}

/** A table's links and QR codes. The umpire has one for each side, and can replace any of them. */

import { useEffect, useRef, useState } from "preact/hooks";
import { deleteTable, type Invitation, invitation, replaceToken, type Visit } from "../client/club";
import { Refusal } from "../client/source";
import { Button } from "../widgets/button";
import { Field } from "../widgets/fields";
import { useTask } from "./use-task";

export function Sharing({ first }: { first: Visit }) {
  const [visit, setVisit] = useState(first);
  const [own, setOwn] = useState<Invitation>();
  /** Nobody's code is shown until it is asked for, so that one side cannot scan another's. */
  const [chosen, setChosen] = useState<string | null | undefined>(first.side ?? undefined);
  const { run, isBusy, fault } = useTask();
  useEffect(() => void run(async () => setOwn(await invitation(visit.token))), [visit]);

  const isUmpire = visit.side === null;
  const token = chosen === visit.side ? visit.token : visit.sideTokens.find(([side]) => side === chosen)?.[1];
  const renew = (side: string | null) =>
    run(async () => {
      const isKnown = side === null || own?.sides.some((each) => each.toLowerCase() === side.toLowerCase());
      if (isKnown && !confirm(`Make a new link for ${side ?? "the umpire"}? The old one will stop working.`)) return;
      const renewed = await replaceToken(visit, side);
      history.replaceState(null, "", `#share=${renewed.page}`);
      setVisit(renewed);
      setChosen(side);
    });
  const remove = () =>
    run(async () => {
      if (!confirm(`Delete ${visit.name} for everyone? This cannot be undone.`)) return;
      await deleteTable(visit);
      location.replace("/");
    });
  return (
    <section aria-label="Links">
      <h2>{own?.name ?? visit.name}</h2>
      <p class="aside">
        {visit.hidden
          ? "Movement is hidden, so show each code to its own side only."
          : "Everyone sees the whole table."}
        {isUmpire && " Whose code do you want?"}
      </p>
      {fault}
      {own && isUmpire && (
        <div class="row holders">
          {[...own.sides, null].map((side) => (
            <Button key={side} label={side ?? "Umpire"} on={side === chosen} act={() => setChosen(side)} />
          ))}
        </div>
      )}
      {own && chosen !== undefined && <Code key={`${chosen} ${token}`} token={token} />}
      <a class="button primary" href={visit.page}>
        Open the table as {visit.side ?? "umpire"}
      </a>
      {own && isUmpire && (
        <fieldset disabled={isBusy}>
          <h3>The umpire's tasks</h3>
          <div class="list">
            {chosen !== undefined && (
              <Button icon="swap" label={`New link for ${chosen ?? "the umpire"}`} act={() => renew(chosen)} />
            )}
            <Field label="Add a side called" value="" set={(side) => side && renew(side)} />
            <Button icon="delete" label="Delete the table" act={remove} />
          </div>
        </fieldset>
      )}
    </section>
  );
}

/** The host keeps only a hash of each token, so a phone that does not have one cannot show it. */
function Code({ token }: { token: string | undefined }) {
  const [shown, setShown] = useState<Invitation>();
  const [isCopied, setCopied] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const { run, fault } = useTask();
  useEffect(() => {
    void run(async () => {
      if (!token) throw new Refusal("This phone does not have that side's link. Make a new one below.");
      setShown(await invitation(token));
    });
  }, [token]);
  // The clipboard's own interface is missing over plain HTTP, as in a club's room.
  const copy = () => {
    field.current?.select();
    setCopied(document.execCommand("copy"));
  };
  if (!shown) return <>{fault}</>;
  const holder = shown.side ?? "the umpire";
  return (
    <div class="code">
      <img src={shown.qr} alt={`QR code for ${holder}`} />
      <div class="row">
        <div class="field">
          <label for="link">Link for {holder}</label>
          <input id="link" ref={field} readOnly value={shown.link} />
        </div>
        <Button label={isCopied ? "Copied" : "Copy"} act={copy} />
      </div>
    </div>
  );
}

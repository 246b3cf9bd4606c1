/** A host's front page. After the `#`, `token=` joins a table and `share=` shows the links of one. */

import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { takeSeat, tokenIn, visits } from "../client/club";
import { Sharing } from "./sharing";
import { Starting } from "./starting";
import { Tables } from "./tables";
import { useTask } from "./use-task";
import "../style/frame.css";
import "../style/controls.css";
import "../style/front.css";

function Front() {
  const [hash, setHash] = useState(location.hash);
  const { run, fault } = useTask();
  const token = tokenIn(hash);
  const shared = visits().find(({ page }) => hash === `#share=${page}`);
  useEffect(() => addEventListener("hashchange", () => setHash(location.hash)), []);
  useEffect(() => {
    // The link is replaced, so that Back does not lead to it and join again.
    if (token) void run(async () => location.replace((await takeSeat(token)).page));
  }, [token]);
  return (
    <div class="front">
      <Banner isShort={!!shared} />
      <main>
        {fault}
        {shared && <Sharing key={shared.page} first={shared} />}
        {token && !fault && <p>Opening the table…</p>}
        {!shared && (!token || fault) && (
          <>
            <Tables />
            <Starting />
          </>
        )}
      </main>
    </div>
  );
}

function Banner({ isShort }: { isShort: boolean }) {
  return (
    <header>
      <h1>
        <a href="/">Crestline</a>
      </h1>
      {!isShort && (
        <>
          <p>Who sees whom, settled at the table.</p>
          <svg viewBox="0 0 390 84" aria-hidden="true">
            <path fill="#39473a" d="M-900 84V70H40V56h50V44h70v12h130V42h64v14h30v14h900v14z" />
            <path fill="#86a254" d="M-900 84V74H118V60h28V46h26V32h58v14h28v14h30v14h1000v10z" />
            <path
              fill="#f1eee2"
              d="M35 74a4 4 0 0 1 0-8h26a4 4 0 0 1 0 8zM39 65l2-7h12l1 2h15v2H55v3zM305 14h14v60h-14zM302 14l10-11 10 11z"
            />
            <path stroke="#e9bb52" stroke-width="2" stroke-dasharray="7 4" d="M48 56L309 4" />
          </svg>
        </>
      )}
    </header>
  );
}

render(<Front />, document.getElementById("app") as HTMLElement);

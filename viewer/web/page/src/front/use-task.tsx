import { useState } from "preact/hooks";
import { wordsOf } from "../client/source";

/** Runs requests to the host. `fault` is the last one's refusal, to be shown. */
export function useTask() {
  const [isBusy, setBusy] = useState(false);
  const [words, setWords] = useState("");
  const run = async (task: () => Promise<unknown>) => {
    setBusy(true);
    setWords("");
    await task()
      .catch((error) => setWords(wordsOf(error)))
      .finally(() => setBusy(false));
  };
  const show = (notice: HTMLElement | null) => notice?.scrollIntoView({ block: "nearest" });
  const fault = words && (
    <div class="notice bad" role="alert" ref={show}>
      <p>{words}</p>
    </div>
  );
  return { run, isBusy, fault };
}

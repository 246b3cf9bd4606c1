/** The rule set's settings, by topic. Their names, units, help and choices all come from the server. */
import type { App } from "../app/app";
import type { Keys } from "../table/keys";
import type { SettingForm } from "../table/state";
import { titled } from "../table/words";
import { Button } from "../widgets/button";
import { Choice, Measure } from "../widgets/fields";

export function Settings({ app }: { app: App }) {
  const forms = app.state.setting_forms;
  const topics = [...new Set(forms.map(({ topic }) => topic))];
  return (
    <details class="settings">
      <summary>The rule set's settings</summary>
      {topics.map((topic) => (
        <section key={topic}>
          <h3>{topic}</h3>
          {forms
            .filter((form) => form.topic === topic)
            .map((form) => (
              <Setting key={form.name} app={app} form={form} />
            ))}
        </section>
      ))}
    </details>
  );
}

function Setting({ app: { state, session }, form }: { app: App; form: SettingForm }) {
  const { name, choices } = form;
  const label = form.unit ? `${form.label}, ${form.unit}` : form.label;
  const value = state.settings[name];
  const isChanged = name in ((state.document.settings ?? {}) as Keys);
  /** Undefined gives the rule set's own value back. */
  const set = (given: unknown) =>
    session.set(() => {
      const settings = { ...(session.state.document.settings as Keys), [name]: given };
      return { settings: Object.values(settings).some((each) => each !== undefined) ? settings : null };
    });
  return (
    <div class="setting">
      <div class="row">
        {choices.length ? (
          <Choice
            label={label}
            value={`${value}`}
            options={choices.map((choice) => [`${choice}`, wordFor(choice)])}
            set={(key) => set(choices.find((choice) => `${choice}` === key))}
          />
        ) : (
          <Measure label={label} value={value} set={set} />
        )}
        {isChanged && <Button icon="undo" label={`Reset ${form.label}`} bare act={() => set(undefined)} />}
      </div>
      <p>{form.help}</p>
    </div>
  );
}

function wordFor(choice: string | boolean): string {
  if (typeof choice === "string") return titled(choice);
  return choice ? "Yes" : "No";
}

/** The button. It draws the page again after acting, so that callers need only change state. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Icon } from "./icons";

export const Redraw = createContext(() => {});

interface Action {
  label: string;
  act(): unknown;
  icon?: string;
  tint?: string;
  on?: boolean;
  primary?: boolean;
  disabled?: boolean;
  /** Show the icon alone. */
  bare?: boolean;
}

export function Button({ label, act, icon, tint, on, primary, disabled, bare }: Action) {
  const redraw = useContext(Redraw);
  const click = () => {
    act();
    redraw();
  };
  const look = `button${primary ? " primary" : ""}${bare ? " bare" : ""}`;
  return (
    <button
      type="button"
      class={look}
      aria-pressed={on}
      aria-label={bare ? label : undefined}
      title={bare ? label : undefined}
      disabled={disabled}
      onClick={click}
    >
      {icon && <Icon name={icon} tint={tint} />}
      {!bare && <span>{label}</span>}
    </button>
  );
}

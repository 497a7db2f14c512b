import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../art/Icon";

interface Props {
  onClick: () => unknown;
  icon?: string | null;
  kind?: string;
  /** For a button that shows only its icon. */
  label?: string;
  isPressed?: boolean;
  children?: ComponentChildren;
}

export function Button({ onClick, icon, kind, label, isPressed, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      title={label}
      aria-pressed={isPressed}
      onClick={() => onClick()}
    >
      <Icon name={icon} />
      {children && <span>{children}</span>}
    </button>
  );
}

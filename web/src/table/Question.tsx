// The heading of the dock, with its buttons.

import type { ComponentChildren, JSX } from "preact";
import { classes } from "../parts/words";

export function Question({
  title,
  detail,
  children,
}: {
  title: string;
  detail?: ComponentChildren;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="question">
      <div aria-live="polite">
        <h2 class={classes(title.length > 30 && "long")} title={title}>
          {title}
        </h2>
        {detail && <p>{detail}</p>}
      </div>
      {children}
    </div>
  );
}

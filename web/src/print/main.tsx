// The printed card as a file of its own.

import "../styles/fonts.css";
import "./print.css";
import { render } from "preact";
import { provideIcons } from "../art/Icon";
import type { Printout } from "../wire";
import { Pages } from "./Pages";

const data: { printout: Printout; icons: Record<string, string> } = JSON.parse(
  document.getElementById("data")?.textContent ?? "",
);
const holder = document.body.appendChild(document.createElement("main"));

provideIcons(data.icons);
document.body.classList.add("lone-printout");
render(
  <>
    <button type="button" onClick={() => print()}>
      Print
    </button>
    <Pages printout={data.printout} />
  </>,
  holder,
);

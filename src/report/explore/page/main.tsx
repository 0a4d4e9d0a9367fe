import { render } from "preact";
import { EXPLORE_WORDS } from "../../../messages/authoring/explore-words.ts";
import { WORDS } from "../../../messages/report/words.ts";
import type { ExplorePageData } from "../files.ts";
import { ExplorationView } from "./exploration-view.tsx";
import "../../page/styles/base.css";
import "../../page/styles/parts.css";
import "./explore.css";
import "./page.css";

const data: ExplorePageData = JSON.parse(document.getElementById("data")?.textContent ?? "");
const words = EXPLORE_WORDS[data.language];

render(
  <div class="rubric" lang={WORDS[data.language].locale}>
    <main>
      <h1>{words.title}</h1>
      <p class="muted dotted">
        <span>{data.logs.join(", ")}</span>
        <span>{words.size(data.rows, data.topics.length)}</span>
      </p>
      <ExplorationView exploration={data} words={words} />
    </main>
  </div>,
  document.getElementById("report") as HTMLElement,
);

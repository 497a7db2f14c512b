// The contract's tests. They run again after each edit.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../../art/Icon";
import { Button } from "../../parts/Button";
import { classes } from "../../parts/words";
import type { TestResult } from "../../wire";
import type { Bench } from "../bench";
import { LineLinks, sentenceOf } from "../LineLinks";
import { Stage } from "./Stage";

/** Tests wait for a longer pause in typing than the table does. */
const PAUSE = 500;

function Result({ bench, result: { file, name, failure, log } }: { bench: Bench; result: TestResult }): JSX.Element {
  const line =
    (bench
      .fileCalled(file)
      ?.text.value.split("\n")
      .findIndex((it) => it.includes(`"${name}"`)) ?? 0) + 1;
  return (
    <li class={classes("result", failure && "failed")}>
      <Icon name={failure ? "close" : "tick"} />
      <div class="stack close">
        <button type="button" class="link" onClick={() => bench.show(file, line || 1)}>
          <span class="unseen">{failure ? "Failed: " : "Passed: "}</span>
          {name}
        </button>
        {failure && (
          <pre class="finding">
            <LineLinks bench={bench} text={sentenceOf(failure)} />
          </pre>
        )}
        {log.length > 0 && (
          <details>
            <summary>Its game's log</summary>
            <pre>{log.join("\n")}</pre>
          </details>
        )}
      </div>
    </li>
  );
}

/** A test that is being made stays while another pane shows. */
export function TestsPane({ bench, isShown }: { bench: Bench; isShown: boolean }): JSX.Element {
  const [results, isStaging] = [bench.results.value, useSignal(false)];
  useEffect(() => {
    const timer = setTimeout(() => !bench.problem.value && bench.runTests(), results ? PAUSE : 0);
    return () => clearTimeout(timer);
  }, [bench.revision.value]);
  const stage = (isOn: boolean) => (): void => {
    isStaging.value = isOn;
  };
  const failed = results?.filter((result) => result.failure).length ?? 0;
  const summary =
    results && (results.length > 0 ? `${results.length - failed} passed, ${failed} failed.` : "There is no test yet.");
  return (
    <div class="tests-pane" hidden={!isShown}>
      {isStaging.value ? (
        <Stage bench={bench} onDone={stage(false)} />
      ) : (
        <>
          <div class="toolbar">
            <Button kind="primary" onClick={stage(true)}>
              Make a test
            </Button>
            <Button onClick={() => bench.runTests()}>Run the tests</Button>
            <p role="status">
              {bench.problem.value
                ? "They run once the fault is mended."
                : bench.isTesting.value
                  ? "Running…"
                  : summary}
            </p>
          </div>
          <ul class="results">
            {results?.map((result, nth) => (
              <Result key={nth} bench={bench} result={result} />
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

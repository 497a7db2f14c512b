// A test that is being made by pointing: its lines so far, and how the game stood after each.

import type { Fact, Staged } from "../../wire";

export interface Take {
  staged: Staged;
  /** Its last line acts or answers. The others arrange. */
  isAMove: boolean;
}

export interface Expectation extends Fact {
  /** Its value before the first move, if that differs. */
  was?: string;
}

/** What the moves have changed comes first. */
export function expectationsOf(takes: Take[]): Expectation[] {
  const factsOf = (take: Take | undefined): Map<string, Fact> =>
    new Map(take?.staged.offers.facts.map((fact) => [fact.expression, fact]));
  const firstMove = takes.findIndex((take) => take.isAMove);
  const [before, now] = [factsOf(takes.at(firstMove < 0 ? -1 : firstMove - 1)), factsOf(takes.at(-1))];
  const all = [...new Map([...before, ...now])].flatMap(([expression, fact]): Expectation[] => {
    const [was, value] = [before, now].map((facts) => facts.get(expression)?.value ?? fact.otherwise ?? undefined);
    return value === undefined ? [] : [{ ...fact, value, was: was === value ? undefined : (was ?? "nil") }];
  });
  const rank = ({ was, is_minor }: Expectation): number => (was === undefined ? 2 : Number(is_minor));
  return all.sort((one, other) => rank(one) - rank(other));
}

/** A blank line parts arranging, acting and expecting. */
export function testText(name: string, takes: Take[], expected: Expectation[]): string {
  const lines = takes.flatMap(({ staged, isAMove }, nth) => [
    ...(nth > 0 && isAMove !== takes[nth - 1]?.isAMove ? [""] : []),
    staged.lines.at(-1),
  ]);
  const expects = expected.map(({ expression, value }) => `expect(${expression}, ${value})`);
  const body = [...lines, ...(expects.length > 0 ? ["", ...expects] : [])].map((line) => line && `  ${line}`);
  return `test(${JSON.stringify(name.replace(/\p{Cc}/gu, " "))}, function()\n${body.join("\n")}\nend)\n`;
}

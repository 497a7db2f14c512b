// A board's table as it is being changed. It gives the fewest edits that bring its file up to date.

import type { BoardEdit, BoardPlan, Exit } from "../../wire";

type Row = Record<string, unknown>;

export interface Cell {
  column: number;
  row: number;
}

export interface Plot extends Row, Cell {
  number: number;
  name?: string;
}

export interface Road {
  from: Plot;
  to: Plot;
  exit: string;
  isOneWay: boolean;
}

/** A change that cannot be made. */
export class Objection extends Error {}

/** A file writes a list of one as a plain text. */
export function namesIn(value: unknown): string[] {
  return [value].flat().filter((it) => typeof it === "string");
}

function rowsIn(value: unknown): Row[] {
  return Array.isArray(value) && value.every((it) => typeof it === "object") ? value : [];
}

function differences(path: BoardEdit["path"], old: Row, now: Row): BoardEdit[] {
  const keys = [...new Set([...Object.keys(old), ...Object.keys(now)])];
  const changed = keys.filter((key) => JSON.stringify(old[key]) !== JSON.stringify(now[key]));
  return changed.flatMap((key) => {
    const [before, after] = [rowsIn(old[key]), rowsIn(now[key])];
    if (!Array.isArray(old[key]) || after.length === 0) return { path: [...path, key], value: now[key] ?? null };
    return after.flatMap((row, nth) => {
      const earlier = before[nth];
      return earlier ? differences([...path, key, nth], earlier, row) : { path: [...path, key, nth], value: row };
    });
  });
}

export class Survey {
  readonly table: Row;
  private readonly old: Row;
  private readonly removals: BoardEdit[] = [];

  constructor(
    readonly plan: BoardPlan,
    table: Row,
  ) {
    [this.table, this.old] = [structuredClone(table), structuredClone(table)];
  }

  get places(): Plot[] {
    return rowsIn(this.table.places) as Plot[];
  }

  get regions(): Row[] {
    return rowsIn(this.table[this.plan.region.list]);
  }

  /** Whether each place has a cell and the number that its order gives it. */
  get isDrawable(): boolean {
    const isSound = ({ number, column, row }: Plot, nth: number): boolean =>
      number === nth + 1 && [column, row].every((it) => Number.isInteger(it) && Math.abs(it) < 100);
    return Array.isArray(this.table.places) && this.places.every(isSound);
  }

  get edits(): BoardEdit[] {
    return [...this.removals, ...differences([], this.old, this.table)];
  }

  place(number: unknown): Plot | undefined {
    return typeof number === "number" ? this.places[number - 1] : undefined;
  }

  at({ column, row }: Cell): Plot | undefined {
    return this.places.find((place) => place.column === column && place.row === row);
  }

  roadsFrom(from: Plot): Road[] {
    return this.plan.exits.flatMap(({ name }) => {
      const to = this.place(from[name]);
      return to ? { from, to, exit: name, isOneWay: this.exitTo(to, from) === undefined } : [];
    });
  }

  setNames(place: Plot, key: string, names: string[]): void {
    place[key] = names.length > 1 ? names : names[0];
  }

  /** It is like the nearest place, and is joined to its neighbours. */
  add(cell: Cell): Plot {
    const gap = (place: Plot): number => Math.hypot(place.column - cell.column, place.row - cell.row);
    const [nearest] = this.places.toSorted((one, other) => gap(one) - gap(other));
    const { ground, region } = this.plan;
    const place: Plot = { number: this.places.length + 1, ...cell };
    (this.table.places as Plot[]).push(place);
    for (const exit of this.plan.exits) {
      const neighbour = this.at({ column: cell.column + exit.column, row: cell.row + exit.row });
      if (neighbour && this.freeExit(neighbour, place)) this.join(place, neighbour);
    }
    place[ground.key] = ground.choices[0]?.name;
    place[region.key] = namesIn(nearest?.[region.key])[0] ?? this.regions[0]?.name;
    this.keepInTheGrid();
    return place;
  }

  /** The later places each take the number before. */
  remove(place: Plot): void {
    const marked = this.plan.marked.find((key) => this.table[key] === place.number);
    if (marked) throw new Objection(`Make another place the ${marked} first.`);
    for (const other of this.places) this.part(other, place);
    this.removeItem("places", place.number - 1);
    const renumber = (holder: Row, key: string): void => {
      if (Number(holder[key]) > place.number) holder[key] = Number(holder[key]) - 1;
    };
    for (const key of this.plan.marked) renumber(this.table, key);
    for (const other of this.places)
      for (const key of ["number", ...this.plan.exits.map((it) => it.name)]) renumber(other, key);
  }

  /** A road that would now leave on the wrong side takes another exit. */
  move(place: Plot, cell: Cell): void {
    if (this.at(cell)) throw new Objection("Another place lies there.");
    Object.assign(place, cell);
    const roads = this.places
      .flatMap((it) => this.roadsFrom(it))
      .filter(({ from, to }) => from === place || to === place);
    const astray = roads.filter(({ from, to, exit }) =>
      this.plan.exits.some((it) => it.name === exit && alignment(it, from, to) <= 0),
    );
    for (const { from, to } of astray) this.close(from, to);
    for (const { from, to } of astray) this.open(from, to);
    for (const it of this.places) this.noteOneWay(it);
    this.keepInTheGrid();
  }

  toggleRoad(one: Plot, other: Plot): void {
    if (this.exitTo(one, other) ?? this.exitTo(other, one)) this.part(one, other);
    else this.join(one, other);
  }

  toggleOneWay(from: Plot, to: Plot): void {
    if (this.exitTo(to, from)) this.close(to, from);
    else this.open(to, from);
    for (const end of [from, to]) this.noteOneWay(end);
  }

  addRegion(name: string): void {
    this.checkRegionName(name);
    const { list, note } = this.plan.region;
    this.table[list] = [...this.regions, { name, [note]: "apart" }];
  }

  renameRegion(region: Row, name: string): void {
    this.checkRegionName(name);
    const { key } = this.plan.region;
    for (const place of this.places.filter((it) => namesIn(it[key]).includes(String(region.name)))) {
      this.setNames(
        place,
        key,
        namesIn(place[key]).map((it) => (it === region.name ? name : it)),
      );
    }
    region.name = name;
  }

  removeRegion(nth: number): void {
    const name = String(this.regions[nth]?.name);
    const holder = this.places.find((place) => namesIn(place[this.plan.region.key]).includes(name));
    if (holder) throw new Objection(`Place ${holder.number} still lies in ${name}.`);
    this.removeItem(this.plan.region.list, nth);
  }

  private checkRegionName(name: string): void {
    if (!name || this.regions.some((it) => it.name === name))
      throw new Objection(`Each ${this.plan.region.key} needs a name of its own.`);
  }

  private removeItem(list: string, nth: number): void {
    this.removals.push({ path: [list, nth], value: null });
    for (const table of [this.table, this.old]) rowsIn(table[list]).splice(nth, 1);
  }

  private exitTo(from: Plot, to: Plot): string | undefined {
    return this.plan.exits.find(({ name }) => from[name] === to.number)?.name;
  }

  private freeExit(from: Plot, to: Plot): string | undefined {
    const free = this.plan.exits.filter((exit) => from[exit.name] === undefined && alignment(exit, from, to) > 0);
    return free.sort((one, other) => alignment(other, from, to) - alignment(one, from, to))[0]?.name;
  }

  private open(from: Plot, to: Plot): void {
    const exit = this.freeExit(from, to);
    if (!exit) throw new Objection(`Place ${from.number} has a road on that side already.`);
    from[exit] = to.number;
  }

  private close(from: Plot, to: Plot): void {
    for (const { name } of this.plan.exits) if (from[name] === to.number) from[name] = undefined;
  }

  private join(one: Plot, other: Plot): void {
    this.open(one, other);
    this.open(other, one);
  }

  private part(one: Plot, other: Plot): void {
    this.close(one, other);
    this.close(other, one);
    for (const end of [one, other]) if (end.one_way) this.noteOneWay(end);
  }

  private noteOneWay(place: Plot): void {
    this.setNames(
      place,
      "one_way",
      this.roadsFrom(place).flatMap((road) => (road.isOneWay ? road.exit : [])),
    );
  }

  /** Columns and rows count from 0. */
  private keepInTheGrid(): void {
    for (const axis of ["column", "row"] as const) {
      const least = Math.min(0, ...this.places.map((place) => place[axis]));
      for (const place of this.places) place[axis] -= least;
    }
  }
}

/** It is above 0 if an exit points towards a cell. */
function alignment(exit: Exit, from: Cell, to: Cell): number {
  return exit.column * (to.column - from.column) + exit.row * (to.row - from.row);
}

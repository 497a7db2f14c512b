// Pan and zoom.

import { signal } from "@preact/signals";
import { type Selection, select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type Box, boxAround, type Layout, type Point } from "./layout";

/** The share of the comfortable scale down to which the whole board is shown. A mouse can aim at less than a finger. */
const LEGIBLE = matchMedia("(pointer: fine)").matches ? 0.5 : 0.72;

/** The minimap's size on the screen. */
const CORNER = 80;

export class Camera {
  /** The part of the board that is in sight. */
  readonly sight = signal<Box>({ x: 0, y: 0, width: 0, height: 0 });
  private readonly frame: Selection<HTMLElement, unknown, null, undefined>;
  private readonly behaviour = zoom<HTMLElement, unknown>().clickDistance(8);
  /** The player has set the view, so it changes only when it must. */
  private isSteered = false;

  constructor(
    private readonly viewport: HTMLElement,
    world: HTMLElement,
    private readonly layout: Layout,
  ) {
    this.frame = select(viewport);
    const mayBegin = this.behaviour.filter();
    // Dragging a piece must not pan the board.
    this.behaviour.filter(function (event, datum) {
      return mayBegin.call(this, event, datum) && (event.type === "wheel" || !event.target.closest(".grip"));
    });
    this.behaviour.on("zoom", ({ transform: { x, y, k }, sourceEvent }) => {
      this.isSteered ||= Boolean(sourceEvent);
      world.classList.toggle("gliding", !sourceEvent && this.sight.peek().width > 0);
      world.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
      this.sight.value = { x: -x / k, y: -y / k, width: viewport.clientWidth / k, height: viewport.clientHeight / k };
    });
    // A second tap confirms a choice, so it must not zoom.
    this.frame.call(this.behaviour).on("dblclick.zoom", null);
  }

  private get scale(): number {
    return zoomTransform(this.viewport).k;
  }

  private scaleFor(box: Box): number {
    return Math.min(this.viewport.clientWidth / box.width, this.viewport.clientHeight / box.height) || 1;
  }

  private centre({ x, y, width, height }: Box, scale: number): void {
    this.frame.call(this.behaviour.transform, zoomIdentity.scale(scale));
    this.frame.call(this.behaviour.translateTo, x + width / 2, y + height / 2);
  }

  /** Shows the whole board if its places are then large enough, and otherwise the part round these points. */
  reset(points: Point[]): void {
    const { bounds, comfortable } = this.layout;
    const whole = Math.min(this.scaleFor(bounds), 1.6);
    const slack = whole < LEGIBLE * comfortable ? 40 : 0;
    this.behaviour.scaleExtent([whole, Math.max(2.2, whole)]).translateExtent([
      [bounds.x - slack, bounds.y - slack],
      [bounds.x + bounds.width + slack, bounds.y + bounds.height + slack],
    ]);
    if (slack === 0 || points.length === 0) this.showAll();
    else this.closeIn(points);
  }

  showAll(): void {
    this.centre(this.layout.bounds, this.behaviour.scaleExtent()[0]);
  }

  closeIn(points: Point[]): void {
    const box = boxAround(points, this.layout.reach * 1.6);
    const [whole] = this.behaviour.scaleExtent();
    const usual = whole < LEGIBLE * this.layout.comfortable ? this.layout.comfortable : whole;
    this.isSteered = false;
    this.centre(box, Math.max(whole, Math.min(usual, this.scaleFor(box))));
  }

  /** Whether a point lies in the corner of the minimap. */
  isInTheCorner({ x, y }: Point): boolean {
    const [sight, corner] = [this.sight.value, CORNER / this.scale + this.layout.reach / 2];
    const [right, bottom] = [sight.x + sight.width - x, sight.y + sight.height - y];
    return right > 0 && right < corner && bottom > 0 && bottom < corner;
  }

  /** Moves only if one of these points is out of sight, or too small to tap. */
  reveal(points: Point[]): void {
    const [{ x, y, width, height }, margin] = [this.sight.peek(), this.layout.reach];
    const isInSight = (point: Point): boolean =>
      point.x > x + margin && point.x < x + width - margin && point.y > y + margin && point.y < y + height - margin;
    const isTiny = this.scale < this.layout.comfortable * (this.isSteered ? 0.8 * LEGIBLE : 0.99);
    if (points.length > 0 && (isTiny || !points.every(isInSight))) this.closeIn(points);
  }

  zoomBy(factor: number): void {
    this.isSteered = true;
    this.frame.call(this.behaviour.scaleBy, factor);
  }

  panBy(x: number, y: number): void {
    this.frame.call(this.behaviour.translateBy, x / this.scale, y / this.scale);
  }

  release(): void {
    this.frame.on(".zoom", null);
  }
}

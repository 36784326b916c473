// The board on the page: its canvas, and the same spots as buttons for a screen reader.

import { element, sizeTo } from "../base/dom.js";
import { say } from "../base/language.js";
import { boardOf } from "../boards/index.js";
import { drawGuide } from "./guide.js";
import { Motion, reducedMotion } from "./motion.js";
import { drawAdvice, drawConfetti, drawCursor } from "./overlays.js";
import { keepDrawn, repaint } from "./surface.js";

const CELEBRATION = 1300;

/** The spot whose piece an action tried to move. @type {(change: Change, before: View | undefined) => number | undefined} */
function spotOfCulprit({ action, view }, before) {
  const deed = action && "table" in action ? action.table : undefined;
  const touched = typeof deed === "object" && "touch" in deed ? deed.touch.spot : undefined;
  return before?.hand.lifted ?? touched ?? view.drawing.slip?.from ?? undefined;
}

export class Stage {
  /** @type {View | undefined} */
  view;
  /** The rectangles that can be touched. @type {Rect[]} */
  spots = [];
  /** The spot under the pointer. @type {number | null} */
  hover = null;
  /** The keyboard's spot, while the keyboard is in use. @type {number | null} */
  cursor = null;
  /** Where the lifted piece is being dragged. @type {Point | null} */
  #dragged = null;
  /** @type {Layout | undefined} */
  #layout;
  #motion = new Motion();
  #celebratesUntil = 0;
  #frame = 0;
  #canvas;
  #outline;
  #act;
  #extras;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} outline holds the screen reader's buttons
   * @param {Act} act
   * @param {object} extras
   * @param {(pen: Pen, scene: Scene) => void} extras.paint draws whatever else belongs on the board
   * @param {(view: View, spots: Rect[]) => void} extras.followSpots is told of each new layout
   */
  constructor(canvas, outline, act, extras) {
    this.#extras = extras;
    this.#canvas = canvas;
    this.#outline = outline;
    this.#act = act;
    keepDrawn(canvas, () => {
      cancelAnimationFrame(this.#frame);
      this.#frame = 0;
      const isFirst = !this.#layout;
      this.#arrange(true);
      // A resized picture must not flicker, but the first can leave this frame to the page's layout.
      if (isFirst) this.redraw();
      else this.#draw();
    });
  }

  /** How many milliseconds it will be until every piece has landed. */
  get untilRest() {
    return Math.max(0, this.#motion.restsAt - performance.now());
  }

  /** @param {Change} change */
  show(change) {
    const [{ view }, { cue, isAnotherBoard }] = [change, change.effect];
    const culprit = cue === "refusal" ? spotOfCulprit(change, this.view) : undefined;
    const isResized = view.board.spots.length !== this.view?.board.spots.length;
    this.view = view;
    this.#canvas.classList.toggle("drags", view.hand.lifts);
    if (isAnotherBoard || isResized) [this.hover, this.cursor] = [null, null];
    if (view.hand.lifted === null) this.#dragged = null;
    // The first board waits to be told its size: asking now would add the page's layout to start-up.
    if (this.#layout) this.#arrange(isAnotherBoard || isResized);
    if (!view.isOver) this.#celebratesUntil = 0;
    if (culprit !== undefined && !reducedMotion.matches) this.#motion.shake(culprit);
    if (cue === "win" && !reducedMotion.matches)
      this.#celebratesUntil = performance.now() + this.untilRest + CELEBRATION;
    this.redraw();
  }

  /** Takes the spots away while no table is open. The picture stays until the next one comes. */
  clear() {
    [this.view, this.spots] = [undefined, []];
    this.#outline.replaceChildren();
  }

  /** @param {Point | null} point */
  drag(point) {
    this.#dragged = point;
    if (this.view && this.#layout)
      this.#motion.follow(this.view, this.#layout, { isInstant: reducedMotion.matches, dragged: point });
    this.redraw();
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  /** @param {boolean} isInstant */
  #arrange(isInstant) {
    const { width, height } = this.#canvas.getBoundingClientRect();
    if (!this.view || width < 8 || height < 8) return;
    const { board, game } = this.view;
    this.#layout = boardOf(game).layout(this.view, width, height);
    const { cells, spots } = this.#layout;
    /** In a draft a cell of a stack can be touched, across its whole column. @type {(cell: Rect, index: number) => Rect} */
    const widened = ({ y, height }, index) => ({ ...spots[index % board.columns], y, height });
    this.spots = board.isByCell && board.isStacked ? cells.map(widened) : spots;
    this.#motion.follow(this.view, this.#layout, {
      isInstant: isInstant || reducedMotion.matches,
      dragged: this.#dragged,
    });

    const make = (/** @type {number} */ spot) =>
      element("button", { tabIndex: -1, onclick: () => this.#act({ table: { touch: { spot } } }) });
    sizeTo(this.#outline, this.spots.length, make).forEach((button, spot) => {
      const { x, y, width, height } = this.spots[spot];
      const contents = board.spots[spot];
      button.setAttribute("aria-label", spot === this.view?.hand.lifted ? say("spot-lifted", { contents }) : contents);
      Object.assign(button.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    });
    this.#extras.followSpots(this.view, this.spots);
  }

  #draw() {
    const [view, layout, now] = [this.view, this.#layout, performance.now()];
    if (!view || !layout) return;
    const isAtRest = now >= this.#motion.restsAt;
    const scene = { view, layout, sprites: this.#motion.sprites(now), aim: this.cursor ?? this.hover, isAtRest };
    const celebration = (this.#celebratesUntil - now) / CELEBRATION;
    repaint(this.#canvas, (pen) => {
      boardOf(view.game).draw(pen, scene);
      drawAdvice(pen, scene);
      this.#extras.paint(pen, scene);
      drawGuide(pen, scene);
      const cursor = this.cursor ?? (view.board.isDraft ? this.hover : null);
      if (cursor !== null) drawCursor(pen, this.spots[cursor]);
      if (celebration > 0 && celebration < 1) drawConfetti(pen, scene, 1 - celebration);
    });
    // Frames are drawn only while something moves.
    if (now < this.#motion.stillAt || celebration > 0) this.redraw();
  }
}

// The board on the page: its canvas, and the same spots as buttons for a screen reader.

import { boardOf } from "../boards/index.js";
import { element, sizeTo } from "../dom.js";
import { say } from "../language.js";
import { drawGuide } from "./guide.js";
import { Motion, reducedMotion } from "./motion.js";
import { drawAdvice, drawConfetti, drawCursor } from "./overlays.js";
import { keepDrawn, repaint } from "./surface.js";

const CELEBRATION = 1300;

/** The spot whose piece an action tried to move. @type {(action: Action, before: View | undefined, after: View) => number | undefined} */
function spotOfCulprit(action, before, { play }) {
  const touched = typeof action === "object" && "touch" in action ? action.touch : undefined;
  return before?.play?.lifted ?? touched ?? play?.slip?.from ?? undefined;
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

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} outline holds the screen reader's buttons
   * @param {Act} act
   */
  constructor(canvas, outline, act) {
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

  /**
   * @param {View} view
   * @param {Cue | null} cue
   * @param {boolean} isAnotherBoard
   * @param {Action} action
   */
  show(view, cue, isAnotherBoard, action) {
    const culprit = cue === "refusal" ? spotOfCulprit(action, this.view, view) : undefined;
    const isResized = view.board.spots.length !== this.view?.board.spots.length;
    this.view = view;
    this.#canvas.classList.toggle("drags", Boolean(view.play?.lifts));
    if (isAnotherBoard || isResized) [this.hover, this.cursor] = [null, null];
    if (view.play?.lifted === null) this.#dragged = null;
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
    /** In the editor a cell of a stack can be touched, across its whole column. @type {(cell: Rect, index: number) => Rect} */
    const widened = ({ y, height }, index) => ({ ...spots[index % board.columns], y, height });
    this.spots = board.isByCell && board.isStacked ? cells.map(widened) : spots;
    this.#motion.follow(this.view, this.#layout, {
      isInstant: isInstant || reducedMotion.matches,
      dragged: this.#dragged,
    });

    const make = (/** @type {number} */ spot) =>
      element("button", { tabIndex: -1, onclick: () => this.#act({ touch: spot }) });
    sizeTo(this.#outline, this.spots.length, make).forEach((button, spot) => {
      const { x, y, width, height } = this.spots[spot];
      const contents = board.spots[spot];
      button.setAttribute("aria-label", spot === this.view?.play?.lifted ? say("spot-lifted", { contents }) : contents);
      Object.assign(button.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    });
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
      drawGuide(pen, scene);
      const cursor = this.cursor ?? (view.editor ? this.hover : null);
      if (cursor !== null) drawCursor(pen, this.spots[cursor]);
      if (celebration > 0 && celebration < 1) drawConfetti(pen, scene, 1 - celebration);
    });
    // Frames are drawn only while something moves.
    if (now < this.#motion.stillAt || celebration > 0) this.redraw();
  }
}

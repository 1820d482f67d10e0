// Steps through the frames that `frames.rs` packs. It knows no rule of either puzzle.
// A `<play-viewer>` comes to life whenever it enters the document.

/** @typedef {number} TextId An index into a game's texts. */
/** @typedef {number} SpriteId An index into a board's sprites. */
/** @typedef {0 | 1} Flag */
/** @typedef {[sprite: SpriteId, x: number, y: number, angle: number, shown: Flag]} Move */
/**
 * @typedef {[title: TextId, sentences: TextId[], score: number, moves: Move[], marks: TextId[],
 *   minor: Flag, wrong: Flag]} PackedFrame
 * @typedef {{ sprite: SpriteId, label: TextId, branch: Branch }} Fork
 * @typedef {{ frames: PackedFrame[], forks: Fork[], taken: number, best: number }} Branch
 * @typedef {{ root: Branch, opening: number, texts: string[] }} Game
 * @typedef {{ title: string, detail: string, score: number, moves: Move[], svg: string,
 *   minor: boolean, wrong: boolean, ends: Branch | null }} Frame
 */

const FRAME_MS = 1400;
const STRIDE_MS = 170;

/**
 * @param {PackedFrame} frame
 * @param {string[]} texts
 * @param {Branch | null} ends The branch that this frame is the last of.
 * @returns {Frame}
 */
function unpack([title, sentences, score, moves, marks, minor, wrong], texts, ends) {
  const [detail, svg] = [sentences, marks].map((ids) => ids.map((id) => texts[id]).join(" "));
  return { title: texts[title], detail, score, moves, svg, minor: !!minor, wrong: !!wrong, ends };
}

/**
 * The frames from `branch` to the end, along the forks that are taken.
 * @param {Branch} branch
 * @param {string[]} texts
 * @returns {Frame[]}
 */
function follow(branch, texts) {
  const last = branch.frames.at(-1);
  const frames = branch.frames.map((frame) => unpack(frame, texts, frame === last ? branch : null));
  const fork = branch.forks.at(branch.taken);
  return fork ? frames.concat(follow(fork.branch, texts)) : frames;
}

/**
 * Takes the best fork from `branch` on, whatever was chosen there before.
 * @param {Branch} branch
 */
function takeBest(branch) {
  branch.taken = branch.best;
  for (const fork of branch.forks) takeBest(fork.branch);
}

/**
 * Leaves a sprite in the last pose of its route, after passing through the others.
 * @param {SVGElement} sprite
 * @param {Move[]} route
 */
function travel(sprite, route) {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const duration = still ? 0 : STRIDE_MS * Math.min(route.length, 6);
  /** @type {(element: SVGElement, poses: Record<string, string>[]) => void} */
  const animate = (element, poses) => {
    for (const animation of element.getAnimations()) animation.cancel();
    Object.assign(element.style, poses.at(-1));
    if (poses.length > 1) element.animate(poses, { duration, easing: "ease-in-out" });
  };
  animate(sprite, route.map(([, x, y, , shown]) => ({ transform: `translate(${x}px, ${y}px)`, opacity: `${shown}` })));
  const turns = sprite.querySelector(".turns");
  if (turns instanceof SVGElement) animate(turns, route.map(([, , , angle]) => ({ transform: `rotate(${angle}deg)` })));
}

/**
 * @param {string} label
 * @param {() => void} action
 */
function button(label, action) {
  return Object.assign(document.createElement("button"), { textContent: label, onclick: action });
}

class Player {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Game} */
    this.game = JSON.parse(this.part("game").textContent ?? "");
    this.sprites = [...root.querySelectorAll("g")].filter((group) => group.matches(".sprite"));
    /** @type {Frame[]} */
    this.line = [];
    this.current = 0;
    /** @type {ReturnType<typeof setInterval> | undefined} */
    this.timer = undefined;
    /** @type {Record<string, (() => void) | undefined>} */
    this.keys = {
      ArrowLeft: () => this.step(-1),
      ArrowRight: () => this.step(1),
      Home: () => this.jump(0),
      End: () => this.jump(this.line.length - 1),
      " ": () => this.togglePlay(),
    };
    this.part("back").onclick = () => this.step(-1);
    this.part("next").onclick = () => this.step(1);
    this.part("play").onclick = () => this.togglePlay();
    this.part("best").onclick = () => this.returnToBest();
    this.listSteps();
    this.jump(this.game.opening);
  }

  /** @param {string} name */
  part(name) {
    return /** @type {HTMLElement} */ (this.root.querySelector(`.${name}`));
  }

  /** @param {Frame} frame */
  isSkipped(frame) {
    return frame.minor && !this.part("minor").matches(":checked");
  }

  /** The index of the frame after which the line leaves the best play, or -1. */
  detour() {
    return this.line.findIndex(({ ends }) => ends !== null && ends.taken !== ends.best);
  }

  returnToBest() {
    const index = Math.min(this.detour(), this.current);
    takeBest(this.game.root);
    this.listSteps();
    this.jump(index);
    this.root.focus({ preventScroll: true });
    this.revealBoard();
  }

  listSteps() {
    this.line = follow(this.game.root, this.game.texts);
    this.part("best").hidden = this.detour() < 0;
    const rows = this.line.map((frame, index) => {
      // The list must not scroll here, or a second click would land on another row.
      const entry = button(frame.title, () => {
        this.jump(index, false);
        this.revealBoard();
      });
      entry.dataset.score = `${frame.score}`;
      entry.classList.toggle("wrong", frame.wrong);
      const row = Object.assign(document.createElement("li"), { hidden: frame.minor });
      row.append(entry);
      return row;
    });
    this.part("steps").replaceChildren(...rows);
  }

  /**
   * @param {number} index
   * @param {boolean} animated
   */
  show(index, animated) {
    const start = animated ? this.current : index;
    this.sprites.forEach((sprite, id) => {
      /** @type {(frame: number) => Move[]} */
      const upTo = (frame) => this.line.slice(0, frame + 1).flatMap(({ moves }) => moves.filter(([mover]) => mover === id));
      const route = upTo(Math.max(start, index)).slice(upTo(Math.min(start, index)).length - 1);
      travel(sprite, index < start ? route.reverse() : route);
    });
    this.current = index;

    const frame = this.line[index];
    this.part("marks").innerHTML = frame.svg;
    this.part("title").textContent = frame.title;
    this.part("detail").textContent = frame.detail;
    this.part("score").textContent = `${frame.score}`;
    this.part("caption").classList.toggle("wrong", frame.wrong);
    // A button that is really disabled would lose the focus, and the keys with it.
    this.part("back").ariaDisabled = `${index === 0}`;
    this.part("next").ariaDisabled = `${index === this.line.length - 1}`;
    const listed = this.line.findIndex(({ minor }, other) => other >= index && !minor);
    this.part("steps").querySelectorAll("button").forEach((entry, other) => {
      entry.ariaCurrent = `${other === listed}`;
    });
    this.offerForks(frame.ends);
  }

  /** @param {Branch | null} branch */
  offerForks(branch) {
    for (const sprite of this.sprites) sprite.onclick = null;
    const buttons = branch?.forks.map(({ sprite, label }, index) => {
      const take = () => {
        takeBest(branch);
        branch.taken = index;
        this.listSteps();
        this.step(1);
        this.root.focus({ preventScroll: true });
      };
      this.sprites[sprite].onclick = take;
      return Object.assign(button(this.game.texts[label], take), { ariaPressed: `${index === branch.taken}` });
    });
    for (const sprite of this.sprites) sprite.classList.toggle("choice", sprite.onclick !== null);
    this.part("forks").replaceChildren(...(buttons ?? []));
  }

  /** Where the list is below the board, a tap in it would otherwise change what nobody sees. */
  revealBoard() {
    const [board, list] = ["board", "steps"].map((name) => this.part(name).getBoundingClientRect());
    if (board.top < 0 && list.left < board.right) this.root.scrollIntoView();
  }

  /** Scrolls the list only: on a phone the board must stay in view. */
  revealRow() {
    const list = this.part("steps");
    const row = /** @type {HTMLElement} */ (list.querySelector("[aria-current=true]"));
    list.scrollTop = row.offsetTop - list.clientHeight / 2;
  }

  /** @param {-1 | 1} direction */
  advance(direction) {
    let index = this.current + direction;
    while (index in this.line && this.isSkipped(this.line[index])) index += direction;
    if (index in this.line) this.show(index, true);
    this.revealRow();
  }

  /** @param {-1 | 1} direction */
  step(direction) {
    this.pause();
    this.advance(direction);
  }

  /** @param {number} index */
  jump(index, scrolls = true) {
    this.pause();
    this.show(index, false);
    if (scrolls) this.revealRow();
  }

  pause() {
    clearInterval(this.timer);
    this.timer = undefined;
    this.part("play").textContent = this.part("play").dataset.play ?? "";
  }

  togglePlay() {
    if (this.timer !== undefined) return this.pause();
    const atEnd = () => this.current === this.line.length - 1;
    const tick = () => {
      this.advance(1);
      if (atEnd()) this.pause();
    };
    const restarts = atEnd();
    if (restarts) this.jump(0);
    this.part("play").textContent = this.part("play").dataset.pause ?? "";
    this.timer = setInterval(tick, FRAME_MS);
    if (!restarts) tick();
  }
}

/** @type {Map<Element, Player>} */
const players = new Map();

customElements.define("play-viewer", class extends HTMLElement {
  connectedCallback() {
    players.set(this, new Player(/** @type {HTMLElement} */ (this.firstElementChild)));
  }

  disconnectedCallback() {
    players.get(this)?.pause();
    players.delete(this);
  }
});

/**
 * The players that a key is for: the one with the focus, or the only thing on its page. With the
 * focus elsewhere, the arrows still step the first play in view, or both of a pair.
 * @param {Element} target
 * @param {string} key
 * @returns {Element[]}
 */
function addressees(target, key) {
  const own = target.closest("play-viewer") ?? document.querySelector(".solo play-viewer");
  if (own) return [own];
  if (!key.startsWith("Arrow") || target.closest("input, textarea, select, pre, [contenteditable]")) return [];
  const shown = [...document.querySelectorAll("play-viewer")].filter((viewer) => viewer.clientHeight > 0);
  const first = shown.find((viewer) => viewer.getBoundingClientRect().bottom > 0);
  return shown.filter((viewer) => viewer.parentElement === first?.parentElement);
}

/** Space presses a control only for a reader who reached it with Tab. */
let tabbing = false;

document.addEventListener("pointerdown", () => {
  tabbing = false;
});
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  tabbing ||= key === "Tab";
  if (!(target instanceof Element) || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (key === " " && tabbing && target.matches("button, input")) return;
  for (const viewer of addressees(target, key)) {
    const action = players.get(viewer)?.keys[key];
    if (!action) return;
    event.preventDefault();
    // A held Space would start and stop the play at the rate of the keyboard.
    if (key !== " " || !event.repeat) action();
  }
});

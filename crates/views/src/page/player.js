// Steps through the frames that `frames.rs` packs. It knows no rule of either puzzle.

/** @typedef {number} TextId An index into a game's texts. */
/** @typedef {number} SpriteId An index into a board's sprites. */
/** @typedef {0 | 1} Flag */
/** @typedef {[sprite: SpriteId, x: number, y: number, angle: number, shown: Flag]} Move */
/**
 * @typedef {[title: TextId, sentences: TextId[], score: number, moves: Move[], marks: TextId[],
 *   minor: Flag, wrong: Flag]} PackedFrame
 * @typedef {{ sprite: SpriteId, label: TextId, branch: Branch }} Fork
 * @typedef {{ frames: PackedFrame[], forks: Fork[], taken: number }} Branch
 * @typedef {{ root: Branch, texts: string[] }} Game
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
    this.line = follow(this.game.root, this.game.texts);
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
    this.listSteps();
    this.jump(Math.max(0, this.line.findIndex(({ wrong }) => wrong)));
  }

  /** @param {string} name */
  part(name) {
    return /** @type {HTMLElement} */ (this.root.querySelector(`.${name}`));
  }

  /** @param {Frame} frame */
  isSkipped(frame) {
    return frame.minor && !this.part("minor").matches(":checked");
  }

  listSteps() {
    const rows = this.line.map((frame, index) => {
      // The list must not scroll here, or a second click would land on another row.
      const entry = button(frame.title, () => this.jump(index, false));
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
    this.part("back").toggleAttribute("disabled", index === 0);
    this.part("next").toggleAttribute("disabled", index === this.line.length - 1);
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
        branch.taken = index;
        this.line = follow(this.game.root, this.game.texts);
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

const roots = [...document.querySelectorAll("section")].filter((root) => root.matches(".player"));
const players = roots.map((root) => new Player(root));

/** The keys go to the player that was last used, and on a page of nothing else, always. */
let active = players.find(({ root }) => root.closest(".solo"));
/** Space presses a control only for a reader who reached it with Tab. */
let tabbing = false;

/** @param {Event} event */
function activate({ target }) {
  active = players.find(({ root }) => root.closest(".solo") || (target instanceof Node && root.contains(target)));
}

document.addEventListener("focusin", activate);
document.addEventListener("pointerdown", (event) => {
  tabbing = false;
  activate(event);
});
document.addEventListener("keydown", (event) => {
  tabbing ||= event.key === "Tab";
  const action = active?.keys[event.key];
  const pressesControl = event.key === " " && tabbing && document.activeElement?.matches("button, input");
  if (!action || pressesControl || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});

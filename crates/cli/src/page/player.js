"use strict";
(() => {
  const element = (id) => document.getElementById(id);
  const frames = JSON.parse(element("frames").textContent);
  const sprites = document.querySelectorAll(".sprite");
  const last = frames.length - 1;
  let current = 0;
  let timer = null;

  const entries = frames.map((frame, index) => {
    if (frame.minor) return null;
    const button = document.createElement("button");
    button.textContent = frame.title;
    button.dataset.score = frame.score;
    button.onclick = () => jump(index);
    element("steps").appendChild(document.createElement("li")).append(button);
    return button;
  });

  function show(index) {
    current = index;
    const frame = frames[index];
    frame.poses.forEach(({ x, y, angle, hidden }, sprite) => {
      sprites[sprite].style.transform = `translate(${x}px, ${y}px)`;
      sprites[sprite].classList.toggle("hidden", hidden);
      sprites[sprite].querySelector(".turns")?.style.setProperty("transform", `rotate(${angle}deg)`);
    });
    element("marks").innerHTML = frame.marks;
    for (const part of ["title", "detail", "score"]) element(part).textContent = frame[part];
    element("back").disabled = index === 0;
    element("next").disabled = index === last;

    const entry = entries.slice(index).find(Boolean);
    for (const other of entries) other?.setAttribute("aria-current", other === entry);
    // Scrolls the list only: on a phone the board must stay in view.
    element("steps").scrollTop = entry.offsetTop - element("steps").clientHeight / 2;
  }

  function neighbour(direction) {
    let index = current + direction;
    while (frames[index]?.minor && !element("minor").checked) index += direction;
    return frames[index] ? index : current;
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    element("play").textContent = "Play";
  }

  function jump(index) {
    pause();
    show(index);
  }

  function togglePlay() {
    if (timer !== null) return pause();
    const advance = () => {
      show(current === last ? 0 : neighbour(1));
      if (current === last) pause();
    };
    element("play").textContent = "Pause";
    timer = setInterval(advance, 1100);
    advance();
  }

  const keys = {
    ArrowLeft: () => jump(neighbour(-1)),
    ArrowRight: () => jump(neighbour(1)),
    Home: () => jump(0),
    End: () => jump(last),
    " ": togglePlay,
  };
  element("back").onclick = keys.ArrowLeft;
  element("next").onclick = keys.ArrowRight;
  element("play").onclick = togglePlay;
  document.addEventListener("keydown", (event) => {
    const pressesControl = event.key === " " && event.target.matches?.("button, input");
    if (!keys[event.key] || pressesControl || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  });
  show(0);
})();

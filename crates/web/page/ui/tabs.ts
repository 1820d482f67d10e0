import { element } from "./elements";

const NAMES = ["result", "input", "rules"] as const;
type Tab = (typeof NAMES)[number];

export function showTab(shown: Tab): void {
  for (const name of NAMES) {
    const tab = element(`${name}-tab`);
    tab.ariaSelected = String(name === shown);
    tab.tabIndex = name === shown ? 0 : -1;
    element(`${name}-panel`).hidden = name !== shown;
  }
}

export function startTabs(): void {
  NAMES.forEach((name, index) => {
    const tab = element(`${name}-tab`);
    tab.onclick = () => showTab(name);
    tab.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const next = step && NAMES.at((index + step) % NAMES.length);
      if (!next) return;
      event.preventDefault();
      showTab(next);
      element(`${next}-tab`).focus();
    };
  });
}

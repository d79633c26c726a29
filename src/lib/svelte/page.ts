// All that the loader does to the page around it.

const ENTERED_KEY = 'era-eye:entered';

// Blocked storage throws, even on reading `sessionStorage`. The door then shows each time.
export function hasEntered(): boolean {
  try {
    return Boolean(sessionStorage.getItem(ENTERED_KEY));
  } catch {
    return false;
  }
}

export function noteEntered(): void {
  try {
    sessionStorage.setItem(ENTERED_KEY, '1');
  } catch {
    // As above.
  }
}

let locks = 0;
let unlocked: Partial<CSSStyleDeclaration>;

/** Stops the page scrolling, and pads it by the scrollbar's width so that nothing shifts. */
export function lockScroll(): () => void {
  const page = document.documentElement;
  const { style } = page;
  // Two loaders may overlap, as between routes, and leave in either order.
  if (!locks++) unlocked = { overflow: style.overflow, paddingRight: style.paddingRight };
  const width = page.offsetWidth;
  style.overflow = 'hidden';
  const paddingPx = parseFloat(getComputedStyle(page).paddingRight) + page.offsetWidth - width;
  style.paddingRight = `${paddingPx}px`;
  return () => --locks || Object.assign(style, unlocked);
}

/** Moves focus to the start of the site, without scrolling it or ringing a whole region. */
export function focusSite(site: HTMLElement): void {
  const target = ['[autofocus]', 'main', 'h1', '*']
    .flatMap((selector) => [...site.querySelectorAll<HTMLElement>(selector)])
    .find((element) => element.getClientRects().length);
  if (target && target.tabIndex < 0 && !target.hasAttribute('tabindex')) {
    target.tabIndex = -1;
    target.dataset.eyeLanding = '';
  }
  target?.focus({ preventScroll: true });
}

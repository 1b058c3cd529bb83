/** Leaves room for a dialog or a menu over a short screen. */
const MIN_HEIGHT = 560;
const MIN_VISIBLE_HEIGHT = 360;
const STRIPS = 60;

/**
 * Keeps `--visible-top` and `--visible-height` on the part of the frame that is on the screen. A frame is not told
 * when another site's page scrolls, but it can watch strips of itself come in and out of view.
 */
function trackVisiblePart(): void {
  const ruler = document.createElement('div');
  Object.assign(ruler.style, { position: 'fixed', inset: '0', display: 'grid', visibility: 'hidden' });
  const measure = new IntersectionObserver((entries) => {
    const seen = entries.at(-1)?.intersectionRect;
    if (!seen?.height) return;
    const height = Math.max(seen.height, MIN_VISIBLE_HEIGHT);
    const { style } = document.documentElement;
    style.setProperty('--visible-top', `${Math.max(0, Math.min(seen.top, innerHeight - height))}px`);
    style.setProperty('--visible-height', `${height}px`);
  });
  function measureAgain(): void {
    measure.unobserve(ruler);
    measure.observe(ruler);
  }
  const strips = new IntersectionObserver(measureAgain, { threshold: [0, 0.25, 0.5, 0.75, 1] });
  for (let count = 0; count < STRIPS; count++) strips.observe(ruler.appendChild(document.createElement('div')));
  addEventListener('resize', measureAgain);
  document.body.append(ruler);
}

/** Asks for the content's height whenever it changes, shrinking as well as growing. */
export function fitFrame(resize: (height: number) => void): void {
  const { body } = document;
  new ResizeObserver(() => resize(Math.max(MIN_HEIGHT, Math.ceil(body.getBoundingClientRect().height)))).observe(body);
  trackVisiblePart();
}

interface AuraComponent {
  get: (name: string) => unknown;
  set: (name: string, value: unknown) => void;
}

/** The part of Aura's `$A` that the package's controller uses. */
interface Aura {
  getCallback: <Callback>(callback: Callback) => Callback;
  get: (event: string) => { fire: () => void } | undefined;
}

/** What the package's `.cmp` file declares. */
export interface AuraMarkup {
  /** Each attribute's default. */
  attributes: Record<string, string | null>;
  /** The controller's function for each of the component's events. */
  handlers: Record<string, string>;
  /** The attribute that `force:canvasApp` takes its parameters from. */
  parametersAttribute: string;
  height: string;
}

/**
 * The record page's script. It runs the package's own Aura controller, and refreshes the record only when that fires
 * `force:refreshView`. It is sent to the browser as text, so it may use nothing from outside itself.
 */
export function actAsLightningPage(
  loadController: ($A: Aura) => Record<string, (component: AuraComponent) => void>,
  markup: AuraMarkup,
): void {
  const frame = document.querySelector('iframe');
  if (!frame) return;
  const { address = '', recordId, action } = frame.dataset;
  const middleFrame = new URL(address);
  frame.style.height = markup.height;
  addEventListener('message', ({ source, data }: MessageEvent<{ height?: string } | null>) => {
    if (source === frame.contentWindow && data?.height) frame.style.height = data.height;
  });
  // A page layout shows the canvas app without the Aura component.
  if (!recordId) return void (frame.src = address);

  async function refreshRecord(): Promise<void> {
    const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), 'text/html');
    for (const part of document.querySelectorAll('[data-refreshes]'))
      part.replaceWith(page.getElementById(part.id) ?? '');
  }
  const controller = loadController({
    getCallback: (callback) => callback,
    get: (event) => (event === 'e.force:refreshView' ? { fire: () => void refreshRecord() } : undefined),
  });

  const values: Record<string, unknown> = { ...markup.attributes, recordId, ...(action && { action }) };
  function attributeOf(expression: string): string {
    const name = expression.replace(/^v\./, '');
    if (!(name in values)) throw new Error(`The Aura component has no attribute "${expression}".`);
    return name;
  }
  const component: AuraComponent = {
    get: (expression) => values[attributeOf(expression)],
    set(expression, value) {
      values[attributeOf(expression)] = value;
      if (attributeOf(expression) !== markup.parametersAttribute) return;
      middleFrame.searchParams.set('parameters', String(value));
      frame.src = middleFrame.href;
    },
  };
  const handle = (event: string): void => controller[markup.handlers[event] ?? '']?.(component);
  handle('init');
  addEventListener('pagehide', ({ persisted }) => persisted || handle('destroy'));
}

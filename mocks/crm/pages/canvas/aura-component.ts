import { readFileSync } from 'node:fs';
import { packagePath } from '../../../../src/server/foundation/platform/package-root.ts';
import { actAsLightningPage, type AuraMarkup } from './lightning-page.ts';

const COMPONENT = 'embed/salesforce/force-app/main/default/aura/HeadroomQuotes/HeadroomQuotes';

function elementsOf(markup: string, tag: string): Record<string, string | undefined>[] {
  return Array.from(markup.matchAll(new RegExp(`<${tag}\\s[^>]*>`, 'g')), ([element]) =>
    Object.fromEntries(Array.from(element.matchAll(/(\w+)="([^"]*)"/g), ([, name = '', value]) => [name, value])),
  );
}

/** `{!c.start}` names `start`. */
const nameIn = (expression: string = ''): string => /^\{![cv]\.(\w+)\}$/.exec(expression)?.[1] ?? '';

function readMarkup(): AuraMarkup {
  const markup = readFileSync(packagePath(`${COMPONENT}.cmp`), 'utf8');
  const [canvasApp] = elementsOf(markup, 'force:canvasApp');
  const attributes = elementsOf(markup, 'aura:attribute').map((each) => [each.name, each.default ?? null]);
  const handlers = elementsOf(markup, 'aura:handler').map(({ name, action }) => [name, nameIn(action)]);
  return {
    attributes: Object.fromEntries(attributes) as AuraMarkup['attributes'],
    handlers: Object.fromEntries(handlers) as AuraMarkup['handlers'],
    parametersAttribute: nameIn(canvasApp?.parameters),
    height: canvasApp?.height ?? '',
  };
}

/** The record page's script, with the package's controller as it would be deployed for Headroom at this address. */
export function lightningScript(appUrl: string): string {
  const controller = readFileSync(packagePath(`${COMPONENT}Controller.js`), 'utf8');
  const deployed = controller.replaceAll('{{HEADROOM_URL}}', new URL(appUrl).origin);
  return `(${String(actAsLightningPage)})(($A) =>\n${deployed}, ${JSON.stringify(readMarkup())});`;
}

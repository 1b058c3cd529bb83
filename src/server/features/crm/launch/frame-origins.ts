import type { Environment } from '../../../foundation/platform/environment.ts';

/** The hosts from which an org frames a canvas app: My Domain, Lightning, Visualforce, Experience Cloud and Setup's previewer. */
export function salesforceOrigins(myDomainUrl: string | undefined): string[] {
  if (!myDomainUrl) return [];
  // A sandbox, scratch or developer org has one more label: acme--uat.sandbox.my.salesforce.com.
  const [, name, partition = ''] = /^https:\/\/([\w-]+)(\.\w+)?\.my\.salesforce\.com$/.exec(myDomainUrl) ?? [];
  if (!name) return [myDomainUrl];
  return [
    myDomainUrl,
    `https://${name}${partition}.lightning.force.com`,
    `https://${name}--c${partition}.vf.force.com`,
    `https://${name}${partition}.my.site.com`,
    `https://${name}${partition}.my.salesforce-setup.com`,
  ];
}

/** Every origin that may be above the canvas app's frame. */
export function canvasOrigins(env: Environment): string[] {
  return [...salesforceOrigins(env.SALESFORCE_URL), ...env.CANVAS_ORIGINS];
}

/** The hosts from which an org frames a canvas app: its My Domain, Lightning and Visualforce. */
export function salesforceOrigins(myDomainUrl: string | undefined): string[] {
  if (!myDomainUrl) return [];
  // A sandbox, scratch or developer org has one more label: acme--uat.sandbox.my.salesforce.com.
  const [, name, partition = ''] = /^https:\/\/([\w-]+)(\.\w+)?\.my\.salesforce\.com$/.exec(myDomainUrl) ?? [];
  if (!name) return [myDomainUrl];
  return [
    myDomainUrl,
    `https://${name}${partition}.lightning.force.com`,
    `https://${name}--c${partition}.vf.force.com`,
  ];
}

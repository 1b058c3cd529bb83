import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Card } from '../../../foundation/controls/layout/page.tsx';

const useStyles = makeStyles({
  steps: { display: 'grid', gap: tokens.spacingVerticalS, margin: 0, paddingLeft: tokens.spacingHorizontalXL },
  command: {
    display: 'block',
    marginTop: tokens.spacingVerticalXS,
    padding: tokens.spacingHorizontalS,
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground3,
    fontFamily: tokens.fontFamilyMonospace,
    fontSize: tokens.fontSizeBase200,
    overflowWrap: 'anywhere',
  },
});

export function PackageCard({ canvasUrl }: { canvasUrl: string }): ReactNode {
  const styles = useStyles();
  const { protocol, origin } = new URL(canvasUrl);
  // Salesforce frames nothing but HTTPS.
  const address = protocol === 'https:' ? origin : 'HTTPS_ADDRESS';
  return (
    <Card title="Installing the package" description="Once for each org.">
      <ol className={styles.steps}>
        <li>
          Create an API-only integration user with the permission set licence Salesforce API Integration. Turn on the
          org setting Allow Access to OAuth Consumer Secrets via Metadata API.
        </li>
        <li>
          Write the package for this deployment, and deploy it. Add --optional-fields if the org has no fields of its
          own for region, reseller and distributor.
          <code className={styles.command}>
            headroom salesforce-package headroom-sf --url {address} --user INTEGRATION_USER --contact YOUR_EMAIL
            <br />
            cd headroom-sf && sf project deploy start --target-org YOUR_ORG
          </code>
        </li>
        <li>Assign the permission set Headroom Integration to the integration user, and Headroom User to sellers.</li>
        <li>Put the consumer key and secret into the settings above, and restart Headroom.</li>
        <li>Put the component Headroom quotes on the opportunity page.</li>
        <li>Confirm the proposed mapping, then test the connection.</li>
      </ol>
    </Card>
  );
}

import { Button, Link, makeStyles, tokens } from '@fluentui/react-components';
import { ArrowDownloadRegular } from '@fluentui/react-icons/svg/arrow-download';
import { type ReactNode, useRef, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { localeOf } from '../../../core/features/documents/messages/locale.ts';
import {
  downloadOffer,
  listOfferOptions,
  type OfferedOption,
  type Offer,
  openOffer,
} from '../../../core/features/documents/offer-operations.ts';
import { download } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { AcceptanceDetails } from './acceptance-details.tsx';
import { DocumentView, Letterhead } from './document-view.tsx';
import { OfferAnswer } from './offer-answer.tsx';
import { OptionComparison } from './option-comparison.tsx';

const PREPARING_REFRESH_MS = 2000;

const useStyles = makeStyles({
  root: {
    maxWidth: '920px',
    margin: '0 auto',
    padding: `${tokens.spacingVerticalXXL} ${tokens.spacingHorizontalM} 48px`,
  },
});

interface PageProps {
  token: string;
  offer: Offer;
  /** The other options that the link offers, if there are any. */
  comparison: ReactNode;
}

function OfferPage({ token, offer, comparison }: PageProps): ReactNode {
  const { state, reference, contact, document, acceptance, signing } = offer;
  const locale = localeOf(offer.language);
  const { say } = locale;
  const isOption = Boolean(comparison);
  const refusal = isOption && state === 'DECLINED' ? say('optionDeclined') : offer.refusal;
  const save = useAction(() => download(downloadOffer, { token, is_executed: signing?.is_executed }), {
    refreshes: false,
  });
  const answer = useRef<HTMLDivElement>(null);
  const isInformation = ['VIEW_ONLY', 'NOT_APPROVED', 'DECLINED', 'ALREADY_ACCEPTED'].includes(state);
  const thanks = <Banner intent="success">{say('thanks')}</Banner>;
  const saveButton = (
    <Button icon={<ArrowDownloadRegular />} disabledFocusable={save.isPending} onClick={() => save.run()}>
      {say(signing?.is_executed ? 'downloadSigned' : 'downloadPdf')}
    </Button>
  );
  return (
    <Stack gap="l">
      {document && <Letterhead {...document.letterhead} />}
      {comparison}
      <Page
        title={document?.subject ?? `${say('quotation')} ${reference}`}
        description={document && `${document.title} ${reference}`}
        actions={document && saveButton}
      >
        {acceptance ? thanks : refusal && <Banner intent={isInformation ? 'info' : 'warning'}>{refusal}</Banner>}
        {offer.extended_until && (
          <Banner intent="success" title={say('nowValidUntil', { date: locale.date(offer.extended_until) })}>
            {say('extendedNote')}
          </Banner>
        )}
        {state === 'OPEN' && (
          <Banner
            intent="info"
            actions={
              <Button size="small" onClick={() => answer.current?.focus()}>
                {say('goToAnswer')}
              </Button>
            }
          >
            {say('pleaseRead')}
          </Banner>
        )}
        {document && <DocumentView document={document} />}
        <div ref={answer} tabIndex={-1} style={{ outline: 'none' }}>
          {document && state === 'OPEN' && (
            <Card title={say('yourAnswer')}>
              <OfferAnswer {...{ token, document, locale, isOption }} orderRule={offer.purchase_order_rule} />
            </Card>
          )}
          {acceptance && (
            <Card title={say('yourAcceptance')} description={say('orderPlaced')}>
              <AcceptanceDetails acceptance={acceptance} locale={locale} />
              {signing &&
                (signing.is_executed ? (
                  <Row>{saveButton}</Row>
                ) : (
                  <p role="status">
                    {say(signing.awaits_countersignature ? 'awaitsCountersignature' : 'preparingSigned')}
                  </p>
                ))}
            </Card>
          )}
        </div>
        <p>
          {say('questions', { name: contact.name })}{' '}
          <Link inline href={`mailto:${contact.email}`}>
            {contact.email}
          </Link>
        </p>
      </Page>
    </Stack>
  );
}

const whilePreparing = (offer?: Offer): number =>
  offer?.signing && !offer.signing.is_executed && !offer.signing.awaits_countersignature ? PREPARING_REFRESH_MS : 0;

export default function OfferScreen(): ReactNode {
  const styles = useStyles();
  const { hash } = useLocation();
  const navigate = useNavigate();
  // The chosen option's number follows the token, so that a reload keeps it.
  const [sentToken = '', chosen] = hash.slice(1).split('/');
  const listed = useQuery(listOfferOptions, { token: sentToken });
  const options = listed.data ?? [];
  const shown =
    options.find(({ option_number }) => String(option_number) === chosen) ??
    options.find(({ token }) => token === sentToken) ??
    options[0];
  // An option that has just been declined is no longer listed, but its reader should see that the answer arrived.
  const [lastShown, setLastShown] = useState<{ hash: string; token: string }>();
  const token = lastShown?.hash === hash ? lastShown.token : (shown?.token ?? sentToken);
  if (listed.data && lastShown?.hash !== hash) setLastShown({ hash, token });
  const query = useQuery(openOffer, listed.isLoading ? null : { token }, { refreshInterval: whilePreparing });
  const show = ({ option_number }: OfferedOption): void =>
    void navigate({ hash: `${sentToken}/${option_number}` }, { replace: true });
  const isCompared = options.some((option) => option.token !== token);
  return (
    <main className={styles.root} lang={query.data?.language}>
      <Loadable query={query}>
        {(offer) => (
          <OfferPage
            key={token}
            token={token}
            offer={offer}
            comparison={
              isCompared && (
                <OptionComparison
                  options={options}
                  shownToken={token}
                  locale={localeOf(offer.language)}
                  mayAccept={offer.state !== 'VIEW_ONLY'}
                  onShow={show}
                />
              )
            }
          />
        )}
      </Loadable>
    </main>
  );
}

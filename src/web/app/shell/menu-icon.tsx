import { ArrowImportRegular } from '@fluentui/react-icons/svg/arrow-import';
import { ArrowSwapRegular } from '@fluentui/react-icons/svg/arrow-swap';
import { ArrowSyncRegular } from '@fluentui/react-icons/svg/arrow-sync';
import { ArrowTrendingRegular } from '@fluentui/react-icons/svg/arrow-trending';
import { ArrowTrendingDownRegular } from '@fluentui/react-icons/svg/arrow-trending-down';
import { BeakerRegular } from '@fluentui/react-icons/svg/beaker';
import { BoxRegular } from '@fluentui/react-icons/svg/box';
import { BranchForkRegular } from '@fluentui/react-icons/svg/branch-fork';
import { CalculatorRegular } from '@fluentui/react-icons/svg/calculator';
import { CheckmarkCircleRegular } from '@fluentui/react-icons/svg/checkmark-circle';
import { CircleRegular } from '@fluentui/react-icons/svg/circle';
import { ClipboardTaskRegular } from '@fluentui/react-icons/svg/clipboard-task';
import { CloudRegular } from '@fluentui/react-icons/svg/cloud';
import { DataBarVerticalRegular } from '@fluentui/react-icons/svg/data-bar-vertical';
import { DocumentTableRegular } from '@fluentui/react-icons/svg/document-table';
import { DocumentTextRegular } from '@fluentui/react-icons/svg/document-text';
import { FlowchartRegular } from '@fluentui/react-icons/svg/flowchart';
import { GavelRegular } from '@fluentui/react-icons/svg/gavel';
import { GiftRegular } from '@fluentui/react-icons/svg/gift';
import { GlobeRegular } from '@fluentui/react-icons/svg/globe';
import { HandshakeRegular } from '@fluentui/react-icons/svg/handshake';
import { HeadsetRegular } from '@fluentui/react-icons/svg/headset';
import { HomeRegular } from '@fluentui/react-icons/svg/home';
import { HourglassRegular } from '@fluentui/react-icons/svg/hourglass';
import { KeyRegular } from '@fluentui/react-icons/svg/key';
import { LocalLanguageRegular } from '@fluentui/react-icons/svg/local-language';
import { MegaphoneRegular } from '@fluentui/react-icons/svg/megaphone';
import { MoneyRegular } from '@fluentui/react-icons/svg/money';
import { OptionsRegular } from '@fluentui/react-icons/svg/options';
import { OrganizationRegular } from '@fluentui/react-icons/svg/organization';
import { PeopleRegular } from '@fluentui/react-icons/svg/people';
import { PeopleTeamRegular } from '@fluentui/react-icons/svg/people-team';
import { PlugConnectedRegular } from '@fluentui/react-icons/svg/plug-connected';
import { PuzzlePieceRegular } from '@fluentui/react-icons/svg/puzzle-piece';
import { ReceiptRegular } from '@fluentui/react-icons/svg/receipt';
import { ReceiptMoneyRegular } from '@fluentui/react-icons/svg/receipt-money';
import { RocketRegular } from '@fluentui/react-icons/svg/rocket';
import { ServerRegular } from '@fluentui/react-icons/svg/server';
import { SettingsRegular } from '@fluentui/react-icons/svg/settings';
import { TagRegular } from '@fluentui/react-icons/svg/tag';
import type { ComponentType, ReactNode } from 'react';

const ICONS: Record<string, ComponentType<{ fontSize: number }>> = {
  CPQ_OVERVIEW: HomeRegular,
  CPQ_BOOKINGS: ReceiptRegular,
  CPQ_QUOTES: DocumentTextRegular,
  CPQ_QUOTE_APPROVALS: CheckmarkCircleRegular,
  CPQ_RENEWALS_TRUEUPS: ArrowSyncRegular,
  CPQ_REPORTS: DataBarVerticalRegular,
  COMM_CAT_CATALOG: BoxRegular,
  COMM_CAT_PRODUCT_HIERARCHY: OrganizationRegular,
  COMM_CAT_BUNDLES: PuzzlePieceRegular,
  COMM_CAT_PRICING: TagRegular,
  COMM_CAT_TRANSLATIONS: LocalLanguageRegular,
  COMM_CAT_CPQ_IMPORT: ArrowImportRegular,
  POLICY_APPROVALS: BranchForkRegular,
  POLICY_TEMPLATES: FlowchartRegular,
  POLICY_SKUS: ClipboardTaskRegular,
  POLICY_SIMULATOR: BeakerRegular,
  POLICY_RATES: GavelRegular,
  POLICY_DOCUMENTS: DocumentTableRegular,
  POLICY_PARTNERS: HandshakeRegular,
  POLICY_GLOBAL_ACCOUNTS: GlobeRegular,
  POLICY_PROMOTIONS: GiftRegular,
  FINANCE_COST_LOOKUP: CalculatorRegular,
  FINANCE_HARDWARE: ServerRegular,
  FINANCE_SUPPORT_CASES: HeadsetRegular,
  FINANCE_MARKUP: ArrowTrendingRegular,
  FINANCE_DEPRECIATION: ArrowTrendingDownRegular,
  FINANCE_EXCHANGE_RATES: MoneyRegular,
  FINANCE_TAX_RATES: ReceiptMoneyRegular,
  ADMIN_USERS: PeopleRegular,
  ADMIN_BROADCASTS: MegaphoneRegular,
  ADMIN_CONFIGURATION: OptionsRegular,
  ADMIN_SETTINGS: SettingsRegular,
  ADMIN_CRM: CloudRegular,
  ADMIN_SIGN_IN: KeyRegular,
  ADMIN_GROUP_ROLES: PeopleTeamRegular,
  ADMIN_PROMOTE: ArrowSwapRegular,
  ADMIN_JOBS: HourglassRegular,
  ADMIN_SETUP: RocketRegular,
  ADMIN_WEBHOOKS: PlugConnectedRegular,
};

export function MenuIcon({ id }: { id: string }): ReactNode {
  const Icon = ICONS[id] ?? CircleRegular;
  return <Icon fontSize={20} />;
}

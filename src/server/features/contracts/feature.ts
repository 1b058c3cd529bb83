import type { Feature } from '../../foundation/platform/feature.ts';
import {
  getAccountContractsHandler,
  getAccountOverviewHandler,
  getContractHandler,
  listContractLinesHandler,
  listHoldingsHandler,
} from './get-contracts.ts';
import { getRenewalHandler } from './get-renewal.ts';
import { importContractsHandler } from './import-contracts.ts';
import { importLegacyQuotesHandler } from './import-legacy-quotes.ts';
import { getLegacyQuoteHandler, removeLegacyQuoteHandler } from './legacy-quotes.ts';
import { listContractsHandler } from './list-contracts.ts';
import { raiseMidTermHandler } from './raise-mid-term.ts';
import { raiseRenewalHandler } from './raise-renewal.ts';
import { remindOwners } from './reminders.ts';
import { setRenewalScopeHandler } from './set-renewal-scope.ts';
import { previewTrueUpHandler, raiseTrueUpHandler } from './true-up.ts';
import { removeContractHandler, updateContractHandler } from './update-contract.ts';

export const contracts: Feature = {
  handlers: [
    listContractsHandler,
    getAccountContractsHandler,
    getAccountOverviewHandler,
    listHoldingsHandler,
    listContractLinesHandler,
    getContractHandler,
    updateContractHandler,
    removeContractHandler,
    raiseRenewalHandler,
    setRenewalScopeHandler,
    getRenewalHandler,
    raiseMidTermHandler,
    previewTrueUpHandler,
    raiseTrueUpHandler,
    importContractsHandler,
    importLegacyQuotesHandler,
    getLegacyQuoteHandler,
    removeLegacyQuoteHandler,
  ],
  jobs: [remindOwners],
};

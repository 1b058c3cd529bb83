import { type Html, html } from '../../../src/core/foundation/text/html.ts';
import { FAULT_LABELS } from '../org/faults.ts';
import { fieldsOf, type Org, type Row, rowsOf } from '../org/org.ts';
import { type FieldDefinition, labelOf } from '../org/schema.ts';
import { SDK_LABELS } from './canvas/frames.ts';
import { options, textAt, type Visit } from './layout.ts';
import { LAUNCH_LABELS } from './signed-request.ts';

const EDITED = [
  'Name',
  'StageName',
  'Type',
  'Region__c',
  'CurrencyIsoCode',
  'Contract_Start_Date__c',
  'Payment_Term__c',
  'Reseller__c',
  'Distributor__c',
  'NextStep',
];
const ACCOUNT_TYPES: Record<string, string> = { Reseller__c: 'Reseller', Distributor__c: 'Distributor' };

function choicesOf(org: Org, { name, options: values }: FieldDefinition): [string, string][] | undefined {
  if (!ACCOUNT_TYPES[name]) return values?.map((value) => [value, value]);
  return rowsOf(org, 'Account').flatMap(({ Id, Name, Type }) =>
    Type === ACCOUNT_TYPES[name] ? [[Id, String(Name)]] : [],
  );
}

function editor({ crm }: Visit, opportunity: Row, field: FieldDefinition): Html {
  const value = textAt(crm, 'Opportunity', opportunity, field.name);
  const choices = choicesOf(crm.org, field);
  const control = choices
    ? html`<select name="${field.name}">
        ${options([['', 'None'], ...choices], value)}
      </select>`
    : html`<input name="${field.name}" value="${value}" />`;
  return html`<label>${labelOf(field)} ${control}</label>`;
}

export function developerPanel(visit: Visit, opportunity: Row): Html {
  const { crm, query } = visit;
  const action = `/developer/opportunity/${opportunity.Id}`;
  const edited = fieldsOf(crm.org, 'Opportunity').filter(({ name }) => EDITED.includes(name));
  return html`<details class="card" ${(query.launch ?? query.refused ?? crm.fault) && 'open'}>
    <summary>Developer’s panel</summary>
    <form class="stack">
      <label
        >Launch shape
        <select name="launch">
          ${options(Object.entries(LAUNCH_LABELS), query.launch)}
        </select></label
      >
      <label
        >The SDK’s resize and session refresh
        <select name="sdk">
          ${options([['', 'As is likely for that shape'], ...Object.entries(SDK_LABELS)], query.sdk)}
        </select></label
      >
      <div><button>Launch again</button></div>
    </form>
    <form class="stack" method="post" action="/developer/fault">
      <label
        >Fault
        <select name="fault">
          ${options([['', 'None'], ...Object.entries(FAULT_LABELS)], crm.fault)}
        </select></label
      >
      <div><button>Set fault</button></div>
    </form>
    <form class="stack" method="post" action="${action}">
      ${edited.map((field) => editor(visit, opportunity, field))}
      <div><button>Save opportunity</button></div>
    </form>
    <form class="row" method="post" action="${action}/add-line">
      <button>Add a line by hand</button>
      <button formaction="${action}/remove-lines">Remove all lines</button>
    </form>
  </details>`;
}

import { proxy, ref } from 'valtio/vanilla';
import { checkPatch, type Knowledge } from '../../../../core/features/line-editor/check-patch.ts';
import type { Command } from '../../../../core/features/line-editor/commands.ts';
import { patchWithConsequences } from '../../../../core/features/line-editor/consequences.ts';
import { EMPTY_HISTORY, type History, type Step, withStep } from '../../../../core/features/line-editor/history.ts';
import { type Collision, commandsFor, merge } from '../../../../core/features/line-editor/merging/merge.ts';
import { rebase } from '../../../../core/features/line-editor/merging/rebase.ts';
import { editQuote, priceProductsForQuote } from '../../../../core/features/line-editor/operations.ts';
import {
  commandsOf,
  type Draft,
  EMPTY_PATCH,
  invert,
  isEmpty,
  type Patch,
  compose,
  patchOf,
} from '../../../../core/features/line-editor/patch.ts';
import { createPricedDraft, rearranges, type PricedDraft } from '../../../../core/features/line-editor/priced-draft.ts';
import { remember, type Remembered } from '../../../../core/features/line-editor/remembered-lines.ts';
import { AppError, hasCode, isUnanswered } from '../../../../core/foundation/api/errors.ts';
import type { InputOf, Operation, OutputOf } from '../../../../core/foundation/api/operation.ts';
import { isSame } from '../../../../core/foundation/collections/is-same.ts';
import { getQuote, type QuoteDetail, getQuoteVersion } from '../../../../core/quote/operations.ts';
import type { QuotedProduct } from '../../../../core/quote/price-basis.ts';
import { PROMOTION_HEADER_FIELDS } from '../../../../core/reference/promotions/promotion.ts';
import { FIELDS_THAT_REPRICE } from '../../../../core/reference/quote-fields/field-rules.ts';
import { createAutosave, type SaveState } from './autosave.ts';

export interface Connection {
  call: <Op extends Operation>(operation: Op, input: InputOf<Op>) => Promise<OutputOf<Op>>;
  /** Hands a freshly loaded quote to the screen around the editor. */
  publish: (detail: QuoteDetail) => void;
  onSaved?: (version: number) => void;
  /** Takes over edits that the editor has stopped trying to save. */
  onSetAside?: (patch: Patch) => void;
}

/** A new object after every edit. Nothing in it is proxied, so its cost does not grow with the quote. */
export interface View {
  pricedDraft: PricedDraft;
  draft: Draft;
  history: History;
  /** The draft as of the last edit other than typing. Work that looks at every line is redone only when this changes. */
  landmark: Draft;
}

export interface EditorState {
  view: View;
  /** The last version that the server has confirmed. */
  version: number;
  save: SaveState;
  dispute: { collisions: readonly Collision[]; with: string | null } | null;
}

/** Every method that changes the quote throws an `AppError`, and changes nothing, if the change is not allowed. */
export interface Editor {
  state: EditorState;
  edit: (commands: readonly Command[], group?: object) => void;
  /** Gives a function that prices the quote as it would be after some commands. Each call takes back the one before. */
  startTrial: () => (commands: readonly Command[]) => PricedDraft;
  /** Withdraws the group's edits, if they are the latest. */
  takeBack: (group: object) => void;
  undo: () => void;
  redo: () => void;
  /** For the header, which the server checks further and may reprice. Nothing shows until it has been accepted. */
  editOnServer: (commands: readonly Command[], options?: { keep_hand_entered_prices?: boolean }) => Promise<void>;
  /** Readies products for adding. */
  lookUp: (skus: readonly string[]) => Promise<QuotedProduct[]>;
  takeIn: (detail: QuoteDetail) => void;
  /** Resolves the conflicts. The given changes of mine are kept, and theirs win in the others. */
  settle: (mine: readonly Collision[]) => void;
  discardUnsaved: () => void;
  /** Every edit that the server has not confirmed, with my side of any conflict. */
  unsaved: () => Patch;
  /** Hands the unsaved edits over for the user to decide on, because the quote has moved on without them. */
  setAside: () => void;
  /** Gives the version, once everything is saved. */
  flush: () => Promise<number>;
}

const patchFor = (priced: PricedDraft, commands: readonly Command[]): Patch =>
  patchWithConsequences(priced.draft(), commands, priced.products, priced.rates.promotions);

export function createEditor(opened: QuoteDetail, seesPolicy: boolean, connection: Connection): Editor {
  const { call, publish, onSaved, onSetAside } = connection;
  const { id } = opened.quote;
  const pricedDraftOf = ({ quote, lines, basis, current_basis }: QuoteDetail): PricedDraft =>
    createPricedDraft({ fields: quote.fields, lines, basis }, seesPolicy ? (current_basis ?? basis) : null);
  let loaded = opened;
  let pricedDraft = pricedDraftOf(opened);
  let history = EMPTY_HISTORY;
  let remembered: Remembered = new Map();
  let landmark = pricedDraft.draft();
  let unansweredHeaderEdit: { key: string; commands: Command[] } | undefined;
  const viewNow = (): View => ref({ pricedDraft, draft: pricedDraft.draft(), history, landmark });
  const state = proxy<EditorState>({
    view: viewNow(),
    version: opened.quote.version,
    save: { status: 'saved' },
    dispute: null,
  });
  const knowledge = (): Knowledge => ({ products: pricedDraft.products, remembered });

  const autosave = createAutosave({
    async send(key, patch) {
      state.version = (await call(editQuote, { id, key, version: state.version, commands: commandsOf(patch) })).version;
      onSaved?.(state.version);
      // The heading, the steps, the promotions and the prices of new products depend on these. A failure loses nothing.
      const addsOrRemoves = [...patch.lines.values()].some(({ before, after }) => !before || !after);
      if (addsOrRemoves || PROMOTION_HEADER_FIELDS.some((name) => patch.fields.has(name)))
        void reload().catch(() => undefined);
    },
    catchUp: reload,
    report(save) {
      if (!isSame(state.save, save)) state.save = save;
    },
  });

  function perform(patch: Patch, next: History, isTyping = false): void {
    const draft = pricedDraft.draft();
    checkPatch(draft, patch, knowledge());
    const kept = remember(remembered, draft, patch, pricedDraft.products);
    pricedDraft.apply(patch);
    [remembered, history] = [kept, next];
    if (!isTyping || [...patch.lines.values()].some(rearranges)) landmark = pricedDraft.draft();
    state.view = viewNow();
    autosave.add(patch);
  }

  function edit(commands: readonly Command[], group?: object): void {
    const patch = patchFor(pricedDraft, commands);
    if (!isEmpty(patch)) perform(patch, withStep(history, { patch, group }), group !== undefined);
  }

  function startTrial(): (commands: readonly Command[]) => PricedDraft {
    const known = [...pricedDraft.products.values()];
    const today = loaded.current_basis ?? loaded.basis;
    const policy = { rates: today.rates, products: [...known, ...today.products] };
    const trial = createPricedDraft(pricedDraft.content(), seesPolicy ? policy : null);
    trial.learn(known);
    let tried = EMPTY_PATCH;
    return (commands) => {
      trial.apply(invert(tried));
      tried = EMPTY_PATCH;
      const patch = patchFor(trial, commands);
      checkPatch(trial.draft(), patch, knowledge());
      trial.apply(patch);
      tried = patch;
      return trial;
    };
  }

  /** Undoes a step on top of the present quote, which others may have changed since. */
  function reverse(step: Step | undefined, next: (reversal: Step[]) => History, isTyping?: boolean): void {
    if (!step) return;
    const { patch, collisions } = merge(pricedDraft.draft(), invert(step.patch), pricedDraft.draft(), knowledge());
    perform(patch, next(isEmpty(patch) ? [] : [{ patch }]), isTyping);
    if (collisions.length > 0)
      throw new AppError('CONFLICT', 'Part of that step was skipped, because the same values have been changed since.');
  }

  function hasOtherPrices({ basis, current_basis }: QuoteDetail): boolean {
    return (
      !isSame(current_basis, loaded.current_basis) ||
      !isSame(basis.rates, loaded.basis.rates) ||
      basis.products.some((product) => !isSame(product, pricedDraft.products.get(product.sku)))
    );
  }

  function unsaved(): Patch {
    const draft = pricedDraft.draft();
    const disputed = (state.dispute?.collisions ?? []).filter(
      ({ line, name }) => !line || !name || draft.lines.has(line.id),
    );
    return compose(autosave.unconfirmed(), patchOf(draft, commandsFor(disputed)));
  }

  function discardUnsaved(): void {
    pricedDraft.apply(invert(autosave.unconfirmed()));
    history = EMPTY_HISTORY;
    landmark = pricedDraft.draft();
    state.view = viewNow();
    autosave.abandon();
  }

  function setAside(): void {
    const patch = unsaved();
    if (isEmpty(patch)) return;
    onSetAside?.(patch);
    state.dispute = null;
    discardUnsaved();
  }

  function takeIn(detail: QuoteDetail): void {
    const { version, status_id } = detail.quote;
    if (status_id !== 'INCOMPLETE' && version > state.version) setAside();
    if (detail === loaded || autosave.isSending() || version < state.version) return;
    if (version === state.version && !hasOtherPrices(detail)) return;
    const mine = pricedDraft;
    [loaded, pricedDraft] = [detail, pricedDraftOf(detail)];
    const isSameList = FIELDS_THAT_REPRICE.every((name) => mine.draft().fields[name] === detail.quote.fields[name]);
    if (isSameList) pricedDraft.learn([...mine.products.values()]);
    else [history, remembered] = [EMPTY_HISTORY, new Map()];
    const { patch, collisions } = rebase(mine.draft(), autosave.waiting(), pricedDraft.draft(), knowledge());
    pricedDraft.apply(patch);
    landmark = pricedDraft.draft();
    Object.assign(state, { version, view: viewNow() });
    if (collisions.length > 0) openDispute(collisions);
    autosave.replace(patch);
  }

  function openDispute(fresh: readonly Collision[]): void {
    const earlier = (state.dispute?.collisions ?? []).filter(
      (old) => !fresh.some(({ line, name }) => line?.id === old.line?.id && name === old.name),
    );
    const collisions = ref([...earlier, ...fresh]);
    state.dispute = { collisions, with: null };
    void call(getQuoteVersion, { id }).then(
      ({ edited_by }) => state.dispute && (state.dispute.with = edited_by),
      () => undefined,
    );
  }

  async function reload(): Promise<void> {
    const detail = await call(getQuote, { id });
    takeIn(detail);
    publish(detail);
  }

  async function flush(): Promise<number> {
    await autosave.flush();
    if (state.dispute)
      throw new AppError('CONFLICT', 'Some of your changes conflict with another user’s. First choose which to keep.');
    return state.version;
  }

  async function lookUp(skus: readonly string[]): Promise<QuotedProduct[]> {
    const products = await call(priceProductsForQuote, { id, skus: [...new Set(skus)] });
    pricedDraft.learn(products);
    return products;
  }

  return {
    state,
    edit,
    startTrial,
    flush,
    takeIn,
    lookUp,
    unsaved,
    setAside,
    discardUnsaved,
    takeBack(group) {
      const last = history.done.at(-1);
      if (last?.group === group) reverse(last, () => ({ done: history.done.slice(0, -1), undone: [] }), true);
    },
    undo: () =>
      reverse(history.done.at(-1), (reversal) => ({
        done: history.done.slice(0, -1),
        undone: [...history.undone, ...reversal],
      })),
    redo: () =>
      reverse(history.undone.at(-1), (reversal) => ({
        done: [...history.done, ...reversal],
        undone: history.undone.slice(0, -1),
      })),
    async editOnServer(commands, options) {
      const seen = state.version;
      const patch = patchFor(pricedDraft, commands);
      if (isEmpty(patch)) return;
      const pricedDraftBefore = pricedDraft;
      const version = await flush();
      const sent = commandsOf(patch);
      const key =
        unansweredHeaderEdit && isSame(unansweredHeaderEdit.commands, sent)
          ? unansweredHeaderEdit.key
          : crypto.randomUUID();
      unansweredHeaderEdit = undefined;
      try {
        // Saving may have brought in someone else's version, on which the commands were not made.
        await call(editQuote, {
          id,
          key,
          version: pricedDraft === pricedDraftBefore ? version : seen,
          commands: sent,
          ...options,
        });
      } catch (error) {
        if (isUnanswered(error)) unansweredHeaderEdit = { key, commands: sent };
        if (hasCode(error, 'STALE')) await reload();
        throw error;
      }
      history = withStep(history, { patch });
      await reload();
    },
    settle(mine) {
      edit(commandsFor(mine));
      state.dispute = null;
    },
  };
}

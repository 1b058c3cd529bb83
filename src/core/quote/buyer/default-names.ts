// Headroom names some quotes and sections itself. Staff read those names in English, and a buyer in their own language.
import type { Language } from '../../foundation/languages/language.ts';

/** Each has one `{}`, for what the name is about. */
type Wording = Record<Language, string>;

const OF_CONTRACTS: Wording[] = [
  { en: 'Change of {}', de: 'Änderung von {}', fr: 'Modification de {}', es: 'Modificación de {}', ja: '{}の変更' },
  {
    en: 'Renewal of {}',
    de: 'Verlängerung von {}',
    fr: 'Renouvellement de {}',
    es: 'Renovación de {}',
    ja: '{}の更新',
  },
  {
    en: 'Early renewal of {}',
    de: 'Vorzeitige Verlängerung von {}',
    fr: 'Renouvellement anticipé de {}',
    es: 'Renovación anticipada de {}',
    ja: '{}の早期更新',
  },
  {
    en: 'True-up of {}',
    de: 'Nachlizenzierung zu {}',
    fr: 'Régularisation de {}',
    es: 'Regularización de {}',
    ja: '{}の超過利用分の精算',
  },
  ...['Upsell of {}', 'Cross-Sell of {}', 'Existing Business of {}'].map((en) => ({
    en,
    de: 'Erweiterung von {}',
    fr: 'Extension de {}',
    es: 'Ampliación de {}',
    ja: '{}への追加',
  })),
  { en: 'Renews {}', de: 'Verlängerung von {}', fr: 'Renouvellement de {}', es: 'Renovación de {}', ja: '{}の更新' },
  {
    en: 'Later steps of {}',
    de: 'Spätere Ausbaustufen aus {}',
    fr: 'Paliers ultérieurs de {}',
    es: 'Ampliaciones posteriores de {}',
    ja: '{}で合意済みの追加分',
  },
  {
    en: 'Contract year {}',
    de: 'Vertragsjahr {}',
    fr: 'Année contractuelle {}',
    es: 'Año de contrato {}',
    ja: '契約{}年目',
  },
];
const COPY: Wording = { en: 'Copy of {}', de: 'Kopie von {}', fr: 'Copie de {}', es: 'Copia de {}', ja: '{}のコピー' };

const beginningOf = ({ en }: Wording): string => en.replace('{}', '');
const filled = (wording: string, subject: string): string => wording.split('{}').join(subject);

/** Numbers such as "C-1001, C-1002". Anything else after the usual words was written by a person, and stays. */
const NUMBER = String.raw`(?=[\w./-]*\d)[\w./-]+(?=, |$)`;
const USUAL_NAME = new RegExp(`(?<=^|: )(${OF_CONTRACTS.map(beginningOf).join('|')})(${NUMBER}(?:, ${NUMBER})*)`);

/** A name that Headroom gave, in the buyer's language. An account's name before it and an option's term after it stay. */
export function translatedName(name: string, language: Language): string {
  if (language === 'en') return name;
  if (name.startsWith(beginningOf(COPY)))
    return filled(COPY[language], translatedName(name.slice(beginningOf(COPY).length), language));
  return name.replace(USUAL_NAME, (whole, beginning: string, numbers: string) =>
    filled(OF_CONTRACTS.find((wording) => beginningOf(wording) === beginning)?.[language] ?? whole, numbers),
  );
}

/** The translations that a revision keeps, as pairs of a name and what is printed for it. */
export type NameTranslations = [name: string, printed: string][];

export function translateNames(names: readonly string[], language: Language): NameTranslations {
  const pairs = [...new Set(names)].map((name): [string, string] => [name, translatedName(name, language)]);
  return pairs.filter(([name, printed]) => name !== printed);
}

export function printedName(name: string, translations: NameTranslations | null = []): string {
  return translations?.find(([original]) => original === name)?.[1] ?? name;
}

import {
  cannotDraw,
  getFontCoverage,
  isCovered,
  nameCharacter,
  unusualCharacters,
} from '../../../../core/foundation/languages/font-coverage.ts';
import { listOf } from '../../../../core/foundation/text/words.ts';
import { useQuery } from '../../api/use-query.ts';

const MAX_NAMED = 5;

/** Names what the PDF could not draw of a text. Nothing is loaded until the text goes beyond Latin letters. */
export function usePrintWarning(text: string): string | undefined {
  const unusual = unusualCharacters(text);
  const { data: coverage } = useQuery(getFontCoverage, unusual.length > 0 ? {} : null, { revalidateIfStale: false });
  const missing = coverage ? unusual.filter((character) => !isCovered(coverage, character)) : [];
  return missing.length > 0 ? cannotDraw(listOf(missing.slice(0, MAX_NAMED).map(nameCharacter))) : undefined;
}

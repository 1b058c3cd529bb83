export const IMPORTS_PATH = '/commcat/cpq-import';

export const importPath = (id: string): string => `${IMPORTS_PATH}/${id}`;

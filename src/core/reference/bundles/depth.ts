/** How many bundles may lie one inside another, the outermost included. */
export const MAX_BUNDLE_DEPTH = 4;

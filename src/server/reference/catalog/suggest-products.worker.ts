import type { ListedProduct, NamedProduct } from '../../../core/reference/catalog/match-operations.ts';
import { productSuggester } from '../../../core/reference/catalog/suggest-products.ts';
import { defineTask } from '../../foundation/platform/task.ts';

export default defineTask(({ products, doubtful }: { products: NamedProduct[]; doubtful: ListedProduct[] }) =>
  doubtful.map(productSuggester(products)),
);

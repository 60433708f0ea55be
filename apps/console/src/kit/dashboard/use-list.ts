import { useSearchParams } from 'react-router';

type Values = Record<string, string | undefined>;

interface Options<Filters> {
  /** Each filter's allowed values, or `'any'` for free text. Anything else in the URL is ignored. */
  filters?: Filters;
  /** Keeps this list's part of the URL apart from another list's on the same screen. */
  prefix?: string;
}

type Chosen<Filters> = {
  [Name in keyof Filters]?: Filters[Name] extends readonly (infer Value)[] ? Value : string;
};

type Allowed = Record<string, readonly string[] | 'any'>;

/** A list's search, filters, sort and page, as `params` has them. `save` is given each change. */
export function listIn<const Filters extends Allowed>(
  params: URLSearchParams,
  save: (edit: (before: string) => URLSearchParams, isTyping: boolean) => void,
  { filters, prefix = '' }: Options<Filters>,
) {
  const read = (name: string) => params.get(prefix + name) || undefined;
  const chosen: Values = {};
  for (const [name, allowed] of Object.entries<readonly string[] | 'any'>(filters ?? {})) {
    const value = read(name);
    if (value && (allowed === 'any' || allowed.includes(value))) chosen[name] = value;
  }
  const search = read('search')?.slice(0, 100);
  const page = /^[1-9]\d{0,6}$/.test(read('page') ?? '') ? Number(read('page')) : 1;
  const narrowing = Object.keys(chosen).filter((name) => name !== 'sort' && name !== 'order');

  /** Any change but a page's goes back to the first page. */
  function change(values: Values) {
    const edits = Object.entries<string | undefined>({ page: undefined, ...values });
    save((before) => {
      const next = new URLSearchParams(before);
      for (const [name, value] of edits) {
        if (value) next.set(prefix + name, value);
        else next.delete(prefix + name);
      }
      return next;
    }, 'search' in values);
  }

  return {
    query: { ...(chosen as Chosen<Filters>), search, page },
    values: chosen,
    change,
    isNarrowed: search !== undefined || narrowing.length > 0,
    clear: () => change(Object.fromEntries(['search', ...narrowing].map((name) => [name, '']))),
  };
}

/**
 * A list whose state lives in the URL, where typing leaves no trail for Back. Pass `query` to the
 * route. To sort, list `sort` and `order` among the filters.
 */
export function useList<const Filters extends Allowed>(options: Options<Filters> = {}) {
  const [params, setParams] = useSearchParams();
  return listIn(params, (edit, replace) => setParams(edit(location.search), { replace }), options);
}

export type ListState = Omit<ReturnType<typeof useList>, 'query'> & {
  query: { search?: string; page: number };
};

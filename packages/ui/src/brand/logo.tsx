import { clsx } from 'clsx';
import { use } from 'react';
import { BrandContext, OUR_NAME } from './brand';

export function LogoMark({ className = 'size-7' }: { className?: string }) {
  return (
    <svg viewBox="0 0 32 32" aria-hidden className={className}>
      <path
        d="M16 1q6 4 13 4.5v10C29 23.5 23 28.5 16 31 9 28.5 3 23.5 3 15.5v-10Q10 5 16 1z"
        className="fill-accent"
      />
      <path d="M16 1q6 4 13 4.5v10C29 23.5 23 28.5 16 31z" className="fill-night/20" />
      <path
        d="m10.5 16 4 4 7.5-8.5"
        className="fill-none stroke-on-accent stroke-3"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}

/** The product's mark and name: the organisation's, where the page wears its brand. */
export function Logo() {
  const brand = use(BrandContext);
  const logo = brand?.logo;
  const isWide = logo && logo.width >= 2 * logo.height;
  return (
    <span
      className={clsx(
        'flex h-7 items-center gap-2 font-semibold tracking-tight',
        brand ? 'gap-2.5 text-base/5 sm:text-lg/5' : 'text-lg',
      )}
    >
      {!brand && <LogoMark />}
      {logo && (
        <img
          src={logo.url}
          alt=""
          width={logo.width}
          height={logo.height}
          style={{ background: logo.backdrop }}
          className={clsx(
            'h-10 w-auto max-w-44 rounded-sm object-contain p-1',
            isWide ? 'min-w-0 lg:shrink-0' : 'shrink-0',
          )}
        />
      )}
      <span className={clsx('line-clamp-2 py-0.5', isWide && 'max-lg:sr-only')}>
        {brand?.productName ?? OUR_NAME}
      </span>
    </span>
  );
}

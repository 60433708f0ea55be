import type { ReactNode, Ref } from 'react';
import { Logo } from '../brand/logo';

interface Props {
  title: string;
  text: string;
  headingRef?: Ref<HTMLHeadingElement>;
  children?: ReactNode;
}

/** The band across the top. It is no `<header>`, which would pass for the host page's banner. */
export function Header({ title, text, headingRef, children }: Props) {
  return (
    <div className="cy-header" part="header" data-scroll-scope>
      <Logo />
      <div>
        <h2 ref={headingRef} tabIndex={-1}>
          {title}
        </h2>
        <p>{text}</p>
      </div>
      {children}
    </div>
  );
}

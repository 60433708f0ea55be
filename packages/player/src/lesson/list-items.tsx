import { Prose } from '../ui/prose';

export const listItems = (texts: string[]) =>
  texts.map((text, index) => (
    <li key={index}>
      <Prose text={text} />
    </li>
  ));

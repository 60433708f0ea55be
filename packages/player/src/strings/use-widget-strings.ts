import { useContext } from 'react';
import { StringsContext } from '../frame/context';
import { WIDGET_STRINGS } from './widget-strings';
import { STRINGS } from './strings';
import { createTranslate } from './translate';

const TABLE = { ...STRINGS, ...WIDGET_STRINGS };

/** `useTranslate`, with the words that no lesson's first screen needs. */
export const useWidgetStrings = () => createTranslate(useContext(StringsContext), TABLE);

import { useContext } from 'react';
import { StringsContext } from '../frame/context';
import { STRINGS } from './strings';
import { createTranslate } from './translate';
import { VIDEO_STRINGS } from './video-strings';

const TABLE = { ...STRINGS, ...VIDEO_STRINGS };

export const useVideoStrings = () => createTranslate(useContext(StringsContext), TABLE);

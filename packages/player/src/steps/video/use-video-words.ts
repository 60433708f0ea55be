import { useContext } from 'react';
import { StringsContext } from '../../frame/context';
import { STRINGS } from '../../strings/strings';
import { createTranslate } from '../../strings/translate';
import { VIDEO_STRINGS } from '../../strings/video-strings';

const TABLE = { ...STRINGS, ...VIDEO_STRINGS };

export const useVideoStrings = () => createTranslate(useContext(StringsContext), TABLE);

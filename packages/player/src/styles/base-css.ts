import theme from './theme.css?inline';
import base from './base.css?inline';
import button from '../ui/button.css?inline';
import ui from '../ui/ui.css?inline';
import notice from '../ui/notice.css?inline';
import header from '../course/header.css?inline';
import course from '../course/course.css?inline';
import lesson from '../lesson/lesson.css?inline';
import pips from '../steps/pips.css?inline';

/** The styles that come with the player, in cascade order. Side by side, they also compress better. */
export const BASE_CSS = theme + base + button + ui + notice + header + course + lesson + pips;

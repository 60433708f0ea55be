export { Marks } from '../message/marks';
export { Explanation, OtherOptions, Tells } from './explanation';

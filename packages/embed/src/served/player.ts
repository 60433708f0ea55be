export { defineElements } from '../define-elements';

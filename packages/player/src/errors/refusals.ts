export { withAdvice } from './error-codes';
export { RefusalView } from './refusal-view';

/** Local mode's stand-ins and sample data. A production server never loads them. */
export const loadSandbox = () => import('../../sandbox');

/** For the React inside the elements, served or from npm. A host's React DevTools have no use for it. */
export const ELEMENT_DEFINES = {
  'process.env.NODE_ENV': '"production"',
  __REACT_DEVTOOLS_GLOBAL_HOOK__: 'undefined',
};

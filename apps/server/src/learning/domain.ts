import type { Domain } from '../platform/domain-parts';
import { certificateRoutes } from './certificates/routes';
import { previewRoutes } from './preview/routes';
import { learningRoutes } from './progress/routes';

export const learningDomain: Domain = {
  routes: () => [...learningRoutes, ...previewRoutes(), ...certificateRoutes()],
};

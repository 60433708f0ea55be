export { CourseLockContext, useCourseLock } from './courses/course-lock';
export { SiteContext, toSiteData, useSite, type SiteData, type SiteSources } from './data';
export { NotFound } from './not-found';
export { NOT_FOUND_PAGE, SITE_PAGES } from './pages';
export { Art } from './parts/art';
export { Drawing } from './parts/drawing';
export { LEGAL_LINKS, SITE_LINKS, SiteFooter } from './parts/navigation';
export { ViewerContext } from './viewer';

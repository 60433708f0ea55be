import { onDemand } from '../frame/on-demand';

/** Small parts that only some learners see. */
const code = () => import('./extras');
const nothing = () => null;

export const CertificateLink = onDemand(async () => (await code()).CertificateLink, nothing);
export const ContactLine = onDemand(async () => (await code()).ContactLine, nothing);
export const UnsavedNotice = onDemand(async () => (await code()).UnsavedNotice, nothing);

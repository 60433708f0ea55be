export { ContactLine } from '../brand/contact-line';
export { CertificateLink } from './certificate-link';
export { UnsavedNotice } from './unsaved-notice';

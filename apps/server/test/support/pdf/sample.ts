import { join } from 'node:path';
import type { PrintedCertificate } from '../../../src/learning/certificates/pdf/render';

export const FONTS = join(import.meta.dirname, '../../../fonts');

export const CERTIFICATE: PrintedCertificate = {
  id: 'c1',
  number: '20260701483920a7f3',
  courseId: 'basics',
  title: 'Staying safe online',
  name: 'Fiona Griffiths',
  issuedAt: '2026-06-30T23:30:00.000Z',
  verifyUrl: 'https://training.example.com/verify/Zk3v9QmT1xLr8bNw2HcYpA',
  organisationName: 'Harbour & Finch (UK) Ltd',
  issuerName: 'Northwind Academy',
  topics: ['Introduction', 'Threats', 'Passwords', 'Two-factor sign-in', 'Email', 'Phishing'],
};

import type { ScormVersion } from '@cybershield/core';
import { html, raw } from 'hono/html';

/** An alias, so that Prettier does not lay the XML out as a web page. */
const xml = html;

const DIALECTS = {
  '1.2': {
    schemaVersion: '1.2',
    namespaces: {
      xmlns: 'http://www.imsproject.org/xsd/imscp_rootv1p1p2',
      'xmlns:adlcp': 'http://www.adlnet.org/xsd/adlcp_rootv1p2',
    },
    scormType: 'adlcp:scormtype',
    sequencing: '',
  },
  '2004': {
    schemaVersion: '2004 4th Edition',
    namespaces: {
      xmlns: 'http://www.imsglobal.org/xsd/imscp_v1p1',
      'xmlns:adlcp': 'http://www.adlnet.org/xsd/adlcp_v1p3',
      'xmlns:imsss': 'http://www.imsglobal.org/xsd/imsss',
    },
    scormType: 'adlcp:scormType',
    // Without these, an LMS counts a visit that reported nothing as completed and passed.
    sequencing: `
        <imsss:sequencing>
          <imsss:deliveryControls completionSetByContent="true" objectiveSetByContent="true"/>
        </imsss:sequencing>`,
  },
};

interface Contents {
  courseId: string;
  version: ScormVersion;
  title: string;
  /** The first is the page to launch. */
  files: string[];
}

/**
 * One item for the whole course. Its identifiers are the same in every package, since an LMS keeps
 * its learners' results only while they are. It sets no mastery score: each quiz has its own.
 */
export function manifestOf({ courseId, version, title, files }: Contents): string {
  const { schemaVersion, namespaces, scormType, sequencing } = DIALECTS[version];
  const declared = Object.entries(namespaces).map(([name, uri]) => xml`\n  ${name}="${uri}"`);
  const listed = files.map((file) => xml`\n      <file href="${file}"/>`);
  const manifest = xml`<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="course.${courseId}" version="1"${declared}>
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>${schemaVersion}</schemaversion>
  </metadata>
  <organizations default="organisation">
    <organization identifier="organisation">
      <title>${title}</title>
      <item identifier="course" identifierref="launcher">
        <title>${title}</title>${raw(sequencing)}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="launcher" type="webcontent" ${scormType}="sco" href="${files[0]}">${listed}
    </resource>
  </resources>
</manifest>
`;
  return (manifest as string).toString();
}

/**
 * The public API, by tag, in the reference's order. A route is internal until it is listed here.
 * Once it is, `scripts/contract` records it, and it can only grow.
 */
export const PUBLIC_TAGS = [
  {
    name: 'Learner tokens',
    description: 'Your server mints a token for each person who opens the player.',
    operations: ['createLearnerToken'],
  },
  {
    name: 'Members',
    description: 'Keep the staff list in step from your own server, with an API key.',
    operations: [
      ...['listMembers', 'getMember', 'saveMember', 'createMember', 'changeMember'],
      ...['setAbsence', 'endAbsence'],
      ...['resetMemberCourses', 'deactivateMember', 'deleteMember', 'exportMembers'],
    ],
  },
  {
    name: 'Groups',
    description: 'Lists of people, and rules over their details, with an API key.',
    operations: ['listGroups', 'createGroup', 'setGroupMembers'],
  },
  {
    name: 'Staff imports',
    description: 'Send a whole staff list as a CSV or XLSX file, with an API key.',
    operations: [
      ...['importMembers', 'getImportFaults', 'getImportProgress', 'getImportTemplate'],
      ...['listUndoableImports', 'undoImportDeactivations', 'undoImport'],
      ...['listImportChoices', 'changeImportChoice', 'forgetImportChoice'],
    ],
  },
  {
    name: 'Records',
    description: "Read everyone's progress and certificates, with an API key.",
    operations: [
      'listProgress',
      'getMemberCompliance',
      'listAllCertificates',
      'downloadMemberCertificate',
    ],
  },
  {
    name: 'Learning',
    description:
      'What the player calls for one person, with a learner token. You need these only to build a player yourself.',
    operations: [
      ...['getProgress', 'getModule', 'getModuleState', 'act', 'practise'],
      ...['startRefresher', 'answerRefresher', 'listCertificates', 'downloadCertificate'],
      ...['getBrand', 'giveName', 'signOutLearner'],
    ],
  },
  {
    name: 'Catalogue',
    description: 'Courses, brands and prices. These need no credential.',
    operations: ['getCatalogue', 'getPublicBrand', 'getQuote'],
  },
  {
    name: 'Previews',
    description: 'The free modules and the demo, in which nothing is stored.',
    operations: ['previewModule', 'previewAction', 'previewPractise', 'demoModule', 'demoAction'],
  },
  {
    name: 'SCORM',
    description: 'What a SCORM package calls from inside an LMS.',
    operations: ['createScormLearnerToken', 'getScormBrand', 'scormModule', 'scormAction'],
  },
  {
    name: 'Sessions',
    description: 'Who is signed in to this site. Only its own pages can read these.',
    operations: ['getSession', 'listSessions'],
  },
  {
    name: 'Monitoring',
    description: "For the operator's health checks.",
    operations: ['checkHealth'],
  },
];

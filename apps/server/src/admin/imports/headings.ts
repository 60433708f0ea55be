import { foldText } from '../../platform/db/search';

/** Each field's usual headings, in letters alone. Where a file has several, the earliest here wins. */
const HEADINGS = {
  firstName: `firstname forename givenname first forenames firstnames givennames legalfirstname
    legalnamefirstname employeefirstname firstforename christianname enwcyntaf`,
  lastName: `lastname surname familyname last sn legallastname legalnamelastname employeelastname
    employeesurname cyfenw`,
  fullName: `fullname name displayname employeename staffname employeefullname learnername
    lastnamefirstname firstnamelastname surnameforename forenamesurname legalname fulllegalname
    workername worker employee staffmember person cn`,
  preferredName: 'preferredfirstname preferrednamefirstname preferredname knownas nickname',
  email: `workemail workemailaddress emailwork emailprimarywork primaryworkemail businessemail
    companyemail email emailaddress mail primaryemail employeeemail staffemail useremail
    publicprimaryworkemailaddress primarysmtpaddress windowsemailaddress ebost`,
  signInName: 'userprincipalname upn username',
  directoryId: 'distinguishedname dn samaccountname objectid id',
  accountType: 'usertype recipienttypedetails mailboxtype',
  role: 'role userrole accesslevel',
  department: `department dept departmentname team reportingunit division businessunit
    organisationalunit directorate supervisoryorganization supervisoryorganisation`,
  jobTitle: `jobtitle businesstitle positiontitle posttitle position positionname post jobrole job
    jobprofile designation title`,
  location: `location worklocation officelocation locationname site office physicaldeliveryofficename
    workbase base branch`,
  staffNumber: `staffnumber staffno staffid employeenumber employeeno employeeid empno empid employeeref
    employeereference employeecode personalreference personalreferencenumber personalref
    payrollnumber payrollno payrollid personnelnumber personnumber workerid worksnumber`,
  manager: `manageremail linemanageremail manageremailaddress linemanageremailaddress managersemail
    linemanagersemail supervisoremail reportingmanageremail managerupn manageruserprincipalname
    managermail managerid linemanagerid manageremployeeid manageremployeenumber managerstaffnumber
    managerpersonalreference reportingmanagerpersonalreference supervisorid manager linemanager
    reportsto reportingto reportingmanager workersmanager supervisor managername linemanagername
    managerdisplayname supervisorname`,
  managerFirstName: `managerfirstname managerforename linemanagerfirstname linemanagerforename
    reportingmanagerforename supervisorfirstname`,
  managerLastName: `managerlastname managersurname linemanagerlastname linemanagersurname
    reportingmanagersurname supervisorlastname`,
  startsOn: `startdate hiredate employeehiredate employmentstartdate datestarted datejoined joindate
    joiningdate dateofjoining startson contractstartdate`,
  endsOn: `enddate leavingdate leaverdate dateleft dateofleaving terminationdate contractenddate
    contractend employmentenddate fixedtermenddate endemploymentdate lastday lastdayofwork
    lastworkingday employeeleavedatetime accountexpirationdate endson`,
  language: 'language preferredlanguage languagepreference iaith',
  groups: 'groups',
  status: `status employmentstatus employeestatus employmenthistorystatus workerstatus activestatus
    accountstatus accountenabled enabled active isactive currentlyactive`,
  blocked: `blockcredential blocksignin signinblocked blocked disabled accountdisabled leaver
    terminated softdeletiontimestamp deleteddatetime useraccountcontrol`,
  away: 'away onleave leaveofabsence',
  memberId: 'memberid',
};

export type Field = keyof typeof HEADINGS;
export const FIELDS = Object.keys(HEADINGS) as [Field];

const KNOWN = new Map(
  FIELDS.flatMap((field) =>
    HEADINGS[field].split(/\s+/).map((name, rank) => [name, { field, rank }] as const),
  ),
);
const letters = (text: string) =>
  foldText(text)
    .replace(/\((optional|mandatory|y(es)?\/no?|[dmy/ -]{8,})\)/, '')
    .replace('#', 'no')
    .replace(/required|[^a-z]/g, '');

export const MOST_HEADING_LENGTH = 80;

/** Google adds "[Required]" to a heading, and Entra the attribute's name in brackets. */
export function fieldFor(heading: string) {
  if (heading.length > MOST_HEADING_LENGTH || heading.includes('@')) return undefined;
  const [, outside = heading, inside = ''] = /^(.*?)\[(.*?)\]/.exec(heading) ?? [];
  // The words come first: Entra's "Block sign in [accountEnabled]" holds the attribute's opposite.
  const whole = KNOWN.get(letters(outside)) ?? KNOWN.get(letters(inside));
  if (whole) return whole;
  const [one, ...others] = outside.split(/\/| or /i).map((part) => KNOWN.get(letters(part)));
  return others.every((other) => other?.field === one?.field) ? one : undefined;
}

/** What exports often hold and training has no use for, so nobody need be asked about it. */
const OF_NO_USE = new RegExp(
  `phone mobile fax street ^address ^city ^town ^county ^state ^country post(al)?code password
  licen[cs]e birth ^dob$ ^age gender ethnic salary ^pay ^ni(no|number) middlename initials ^title$
  ^(home|personal|recovery|alternate)email proxyaddresses created creation sync usagelocation
  companyname consent agegroup identit invitationstate ^(line|problem|awaydates)$`.replace(
    /\s+/g,
    '|',
  ),
);
export const isOfNoUse = (heading: string): boolean => OF_NO_USE.test(letters(heading));

/** How many different fields a row names, were it the heading. One that holds an address is not. */
export const headingScore = (cells: string[]): number =>
  cells.some((cell) => cell.includes('@'))
    ? 0
    : new Set(cells.flatMap((cell) => fieldFor(cell)?.field ?? [])).size;

import { foldText } from '../../platform/db/search';

/** Each field's usual headings, in letters alone. Where a file has several, the earliest here wins. */
const HEADINGS = {
  firstName:
    'firstname forename givenname first forenames firstnames givennames legalfirstname employeefirstname preferredfirstname preferredname knownas',
  lastName: 'lastname surname familyname last sn legallastname employeelastname employeesurname',
  fullName:
    'fullname name displayname employeename staffname employeefullname learnername employee staffmember person cn',
  email:
    'workemail workemailaddress emailwork businessemail companyemail email emailaddress mail primaryemail employeeemail staffemail useremail primarysmtpaddress',
  signInName: 'userprincipalname upn',
  role: 'role userrole accesslevel',
  department: 'department dept departmentname team division businessunit',
  staffNumber:
    'staffnumber staffno staffid employeenumber employeeno employeeid empno empid employeeref employeereference employeecode payrollnumber payrollno payrollid personnelnumber workerid worksnumber',
  manager:
    'manageremail linemanageremail manageremailaddress managersemail linemanagersemail supervisoremail managerupn managerid linemanagerid manager linemanager reportsto supervisor managername linemanagername',
  status: 'status employmentstatus employeestatus accountstatus accountenabled enabled active',
  memberId: 'memberid',
};

export type Field = keyof typeof HEADINGS;
export const FIELDS = Object.keys(HEADINGS) as [Field];

const KNOWN = new Map(
  FIELDS.flatMap((field) =>
    HEADINGS[field].split(' ').map((name, rank) => [name, { field, rank }] as const),
  ),
);
const letters = (text: string) =>
  foldText(text)
    .replace('#', 'no')
    .replace(/required|[^a-z]/g, '');

/** Google adds "[Required]" to a heading, and Entra the attribute's name in brackets. */
export function fieldFor(heading: string) {
  if (heading.length > 80 || heading.includes('@')) return undefined;
  const [, outside = heading, inside = ''] = /^(.*?)\[(.*?)\]/.exec(heading) ?? [];
  return (
    KNOWN.get(letters(inside)) ??
    KNOWN.get(letters(outside.replace(/\((optional|mandatory)\)/i, '')))
  );
}

/** How many different fields a row names, were it the heading. One that holds an address is not. */
export const headingScore = (cells: string[]): number =>
  cells.some((cell) => cell.includes('@'))
    ? 0
    : new Set(cells.flatMap((cell) => fieldFor(cell)?.field ?? [])).size;

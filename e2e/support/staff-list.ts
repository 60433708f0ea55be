import iconv from 'iconv-lite';

const DEPARTMENTS = ['Finance', 'Café', 'Warehouse', 'Sales'];

/** 800 people, a doubt and two faults, under a title, with a heading and a status that nobody could guess. */
export function untidyList(): Buffer {
  const people = Array.from({ length: 800 }, (_, n) => {
    const name = n === 0 ? 'O’Brien;Siân' : ` Worker${n} ;Zoë`;
    const manager = ['', 'E0', 'Nobody Known'][n] ?? 'E0';
    return `${name}; Person${n}@Staff.Example ;${DEPARTMENTS[n % 4]};E${n};${manager};Clerk;${n === 3 ? 'Band Z' : ''}`;
  });
  const lines = [
    ...[
      'Staff list, March',
      '',
      'Surname;Forename;Contact;Dept;Payroll No;Line Manager;Role;Status',
    ],
    ...people,
    ...['Reid;Ada;ada.at.staff.example;Sales;E900;;Clerk', ''],
    ...['Shah;Ben;person7@staff.example;Sales;E901;;Clerk', 'Total: 802'],
  ];
  return iconv.encode(lines.join('\r\n'), 'windows-1252');
}

/** Names in many scripts, among them those that look most like garbled text. */
export const REAL_NAMES = [
  ...['Siân Glyndŵr', 'Seán Ó Dálaigh', 'Orla O’Dea', 'Zoë Brontë', 'Renée Lebœuf', 'Ann O´Hara'],
  ...['João Simões', 'Mª José Muñoz', 'Gal·la Puig', 'Åsa Öberg', 'Søren Kjær', 'Þórður Guðnason'],
  ...['Päivi Jääskeläinen', 'Tõnu Õun', 'Jürgen Weiß', 'Matúš Kršnjavi', 'Tomáš Dvořák'],
  ...['Miloš Žižek', 'Šárka Bukšnys', 'Paweł Wiśniewski', 'Ștefan Brâncuși', 'Çağla Yılmaz'],
  ...['Ra’ed Sa‘id', 'Ka‘iulani Ho‘okano', 'Wanjiru Ng’ang’a', 'Kofi Aƒetɔ', 'Ọlá Adéṣínà'],
  ...['Nguyễn Thị Hương', 'Robert “Bob” Hale', 'Ada Reid–Lomax', 'Ewan McÉwan', 'Sam Null'],
  ...['Олена Шевченко', 'Νίκος Παππάς', 'محمد علي', 'נועה כהן', 'प्रिया शर्मा', 'สมชาย ใจดี'],
  ...['王伟', '佐々木 さくら', '김민준', 'ሰላም ተስፋዬ'],
];

/** What spreadsheets save plain CSV in, with the languages or scripts of the computers that do. */
const USERS: Record<string, string> = {
  'windows-1252': '',
  shift_jis: 'ja',
  gb18030: 'Hans',
  big5: 'Hant',
  'euc-kr': 'ko',
  'windows-1250': 'pl cs sk hu sl hr ro',
  'windows-1251': 'Cyrl',
  'windows-1253': 'el',
  'windows-1254': 'tr',
  'windows-1255': 'he',
  'windows-1256': 'Arab',
  'windows-1257': 'lt lv et',
  'windows-874': 'th',
  macintosh: '',
};

export const CODE_PAGES = Object.keys(USERS);

/** That of a browser's language. Western Europe's serves all that have none of their own. */
export function codePageOf(locale: string): string {
  const { language, script } = new Intl.Locale(locale).maximize();
  const isUsed = (page: string): unknown =>
    USERS[page]?.split(' ').some((user) => user === language || user === script);
  return CODE_PAGES.find(isUsed) ?? 'windows-1252';
}

/** What a page says when it asks for a visitor's age before it shows the goods. */
export const AGE_QUESTION = new RegExp(
  [
    'date of birth|birth ?date|(?:verify|confirm) your age|age verification|legal (?:drinking )?age',
    'are you (?:over|at least) (?:18|19|21)|are you (?:18|19|21)',
    'geburtsdatum|altersprüfung|altersverifi|(?:bist du|sind sie) (?:schon |mindestens |über )?18',
    'date de naissance|avez-vous (?:plus de )?18|fecha de nacimiento|mayor de (?:edad|18)',
    'data di nascita|maggiorenne|data de nascimento|maior de (?:idade|18)|geboortedatum|18 jaar of ouder',
    'dat[aę] urodzenia|datum narození|födelsedatum|fødselsdato|syntymäaika|doğum tarihi|дат[ау] рождения',
    '生年月日|年齢確認|出生日期|생년월일|성인 ?인증',
  ].join('|'),
  'i',
);

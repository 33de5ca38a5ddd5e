// @vitest-environment happy-dom
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { entityTable } from '@/components/popup/entities/table';
import { KINDS } from '@/lib/extract/entities/kinds';
import { readEntities } from '@/lib/extract/entities/read';
import { parseDate, parseDuration } from '@/lib/extract/entities/time';
import { STRINGS as messages } from '@/tests/unit/strings';
import { lamp, offer, parse, script } from '../sources/pages';

vi.mock('@/lib/browser/strings', () => ({
  t: (key, ...values) => messages[key].message.replace(/\$(\d)/g, (_, place) => values[place - 1]),
}));

/** A page's entities as they are exported. */
function rowsOf(data, html = script(data)) {
  const { columns, rows } = entityTable(readEntities(parse(html)));
  return rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
}

it('has a label for every kind and field', () => {
  const keys = KINDS.flatMap(({ kind, fields }) => [kind, `${kind}Many`, ...Object.keys(fields)]);
  expect(keys.filter((key) => !messages[`entity${key}`])).toEqual([]);
});

it('reads a recipe', () => {
  const recipe = {
    '@type': 'Recipe',
    name: 'Rye &amp; seed loaf',
    author: { '@id': '#kitchen' },
    prepTime: 'PT90M',
    cookTime: 'PT0M',
    totalTime: 'overnight',
    recipeYield: ['2', '2 loaves'],
    recipeIngredient: ['Salt', '<a href="/rye">Rye</a>', 'Salt'],
    recipeInstructions: [
      { '@type': 'HowToSection', name: 'Dough', itemListElement: [{ text: '<b>Mix.</b>' }] },
      'Rest.\nBake.',
    ],
  };
  expect(rowsOf({ '@graph': [recipe, { '@type': 'Organization', '@id': '#kitchen', name: 'Test Kitchen' }] })).toEqual([
    {
      Name: 'Rye & seed loaf',
      By: 'Test Kitchen',
      Preparation: '1 h 30 min',
      'Total time': 'overnight',
      Makes: '2 loaves',
      Ingredients: 'Salt\nRye\nSalt',
      Steps: 'Mix.\nRest.\nBake.',
    },
  ]);
});

it('reads each date of an event once', () => {
  const event = (startDate) => ({
    '@type': 'MusicEvent',
    name: 'Night Owls',
    startDate,
    eventStatus: 'https://schema.org/EventPostponed',
    location: {
      '@type': 'MusicVenue',
      name: 'The Hall',
      address: { addressLocality: 'Leeds', addressCountry: { name: 'GB' } },
    },
    offers: [offer(35), offer(35), offer(50)],
  });
  const common = { Name: 'Night Owls', Status: 'Postponed', Where: 'The Hall, Leeds, GB', Tickets: '€35.00, €50.00' };
  expect(rowsOf(['2027-03-14T19:30:00+0100', '2027-03-15', '2027-03-15'].map(event))).toEqual([
    { ...common, Starts: '2027-03-14T19:30+01:00' },
    { ...common, Starts: '2027-03-15' },
  ]);
});

it('reads a job', () => {
  const baseSalary = { currency: 'EUR', value: { minValue: 40000, maxValue: 50000, unitText: 'YEAR' } };
  expect(rowsOf({ '@type': 'JobPosting', title: 'Baker', employmentType: 'FULL_TIME', baseSalary })).toEqual([
    { Name: 'Baker', Employment: 'Full time', Salary: '€40,000 – €50,000 per year' },
  ]);
});

it("reads a product's reviews", () => {
  const review = { '@type': 'Review', name: 'Bright', reviewRating: { ratingValue: 8, bestRating: 10 } };
  expect(rowsOf(lamp({ review }))).toEqual([{ Name: 'Bright', Rating: '8 out of 10' }]);
});

it('reads an article from microdata', () => {
  const html = `<article itemscope itemtype="https://schema.org/NewsArticle"><h1 itemprop="headline">Rye is back</h1>
    <time itemprop="datePublished" datetime="2027-01-02">Saturday</time></article>`;
  expect(rowsOf(null, html)).toEqual([{ Name: 'Rye is back', Published: '2027-01-02' }]);
});

it.each([
  [
    { openingHours: 'Mo-Fr 9:00-12:00, 13:00-17:00; Sa,Su 10:00 - 14:00' },
    'Mon–Fri 09:00–12:00\nMon–Fri 13:00–17:00\nSat, Sun 10:00–14:00',
  ],
  [{ openingHours: 'Fr-Mo' }, 'Fri–Mon all day'],
  [{ openingHours: 'Mo-Fr 9:00-5:00 pm' }, 'Mo-Fr 9:00-5:00 pm'],
  [{ openingHours: 'Sunday closed' }, 'Sunday closed'],
  [
    {
      openingHoursSpecification: [
        { dayOfWeek: ['https://schema.org/Monday', 'Friday'], opens: '08:00:00', closes: '18:00:00' },
        { dayOfWeek: 'Sunday', opens: '00:00', closes: '00:00' },
      ],
    },
    'Mon, Fri 08:00–18:00\nSun closed',
  ],
])('reads the hours %j', (hours, expected) => {
  expect(rowsOf({ '@type': 'Bakery', name: 'Crust', ...hours })).toEqual([{ Name: 'Crust', Hours: expected }]);
});

it('finds nothing in the markup that every site has', () => {
  expect(
    rowsOf([
      { '@type': 'Organization', name: 'Lamps', logo: '/logo.png' },
      { '@type': 'WebSite', name: 'Lamps' },
      lamp(),
    ]),
  ).toEqual([]);
});

it('parses any duration to its seconds', () => {
  const count = fc.nat(400);
  fc.assert(
    fc.property(count, count, count, count, (days, hours, minutes, seconds) => {
      expect(parseDuration(`P${days}DT${hours}H${minutes}M${seconds}S`)).toBe(
        ((days * 24 + hours) * 60 + minutes) * 60 + seconds,
      );
    }),
    { seed: 7 },
  );
});

it.each(['2027-02-30', '2027-13-01', '2027-01-01T25:00', '14 March'])('takes %s for no date', (text) => {
  expect(parseDate(text)).toBeNull();
});

import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { shopPage } from '../shop/product-page';
import { click, see, useRig } from './support';
import { expectAccessible } from './support/accessible';

const rig = useRig();

const jsonLd = (data) =>
  `<script type="application/ld+json">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;

async function popupFor(path, title, main, data) {
  const url = rig.shop('town.test').route(path, shopPage(title, `<h1>${title}</h1>${main}`, jsonLd(data)));
  return rig.popup(await rig.visit(url));
}

it('shows a recipe readably, and exports it', async () => {
  const popup = await popupFor('/recipes/creme', 'Crème brûlée', '<p>A custard under burnt sugar.</p>', {
    '@type': 'Recipe',
    name: 'Cr&egrave;me br&ucirc;l&eacute;e',
    author: { '@type': 'Organization', name: '=Town <b>Kitchen</b>' },
    prepTime: 'PT20M',
    totalTime: 'PT1H30M',
    recipeYield: '4 servings',
    aggregateRating: { ratingValue: 4.6, ratingCount: 212 },
    recipeIngredient: ['500 ml cream', '5 egg yolks', '100 g sugar'],
    recipeInstructions: [
      { '@type': 'HowToStep', text: 'Warm the cream.' },
      { '@type': 'HowToStep', text: 'Bake and chill.' },
    ],
  });
  await click(popup, 'Data on this page');
  await see(popup, /Crème brûlée By =Town <b>Kitchen<\/b> .* Total time 1 h 30 min .* 5 egg yolks/);
  await expectAccessible(popup);

  await click(popup, 'Export details');
  const file = await rig.download(() => click(popup, 'Save as CSV'));
  expect(Papa.parse(file.text, { header: true, skipEmptyLines: true }).data).toMatchObject([
    {
      Name: 'Crème brûlée',
      By: "'=Town <b>Kitchen</b>",
      'Total time': '1 h 30 min',
      Steps: 'Warm the cream.\nBake and chill.',
    },
  ]);
});

it("shows venue hours, and each event at the venue's own time", async () => {
  const event = (name, startDate) => ({ '@type': 'MusicEvent', name, startDate, location: { name: 'The Hall' } });
  const popup = await popupFor('/hall', 'The Hall', '<p>Music every week.</p>', [
    { '@type': 'NightClub', name: 'The Hall', address: '1 Mill Lane, Leeds', openingHours: ['Tu-Sa 18:00-23:00'] },
    event('Night Owls', '2027-03-14T19:30:00+09:00'),
    event('Early Birds', '2027-03-21'),
  ]);
  await click(popup, 'Data on this page');
  await see(popup, /2 events .*Night Owls Mar 14, 2027, 7:30 PM \(UTC\+9\) Early Birds Mar 21, 2027/);
  await see(popup, 'Hours Tue–Sat 18:00–23:00');
  await expectAccessible(popup);
});

it('watches an event that has an offer', async () => {
  const popup = await popupFor(
    '/events/night-owls',
    'Night Owls',
    '<p>Tickets <b>£35.00</b></p><a href="/book">Book</a>',
    {
      '@type': 'MusicEvent',
      name: 'Night Owls',
      startDate: '2027-03-14T19:30',
      offers: { '@type': 'Offer', price: '35.00', priceCurrency: 'GBP', availability: 'https://schema.org/InStock' },
    },
  );
  await see(popup, '£35.00');
  await rig.acceptPrompt('http://town.test/');
  await click(popup, 'Watch');
  await see(popup, 'Watching');
});

import type { Layout } from './entity';
import type { Form } from './values';

export interface FieldDescription {
  /** The schema.org properties that give it, the preferred one first. A dot goes one thing deeper. */
  from: string[];
  form?: Form;
  layout?: Layout;
  /** Its values say one thing in several ways, as "4" and "4 servings" do. The last is kept. */
  isSingle?: boolean;
}

/** To add a kind, describe it here, and name it and any new fields in public/_locales as `entity<Key>`. */
export interface Kind {
  kind: string;
  /** Matches its schema.org type and that type's subtypes. */
  types: RegExp;
  /** It is not worth showing without one of these fields. */
  needs?: string[];
  name: string[];
  fields: Record<string, FieldDescription>;
}

const author = { from: ['author'] };
const rating = { from: ['aggregateRating'], form: 'rating' } satisfies FieldDescription;
const published = { from: ['datePublished', 'datePosted'], form: 'date' } satisfies FieldDescription;
const description = { from: ['description'], form: 'prose', layout: 'prose' } satisfies FieldDescription;

/** In the order in which they are shown: the more specific a kind, the likelier it is the page's subject. */
export const KINDS: Kind[] = [
  {
    kind: 'Recipe',
    types: /^Recipe$/,
    name: ['name', 'headline'],
    fields: {
      Author: author,
      PrepTime: { from: ['prepTime'], form: 'duration' },
      CookTime: { from: ['cookTime'], form: 'duration' },
      TotalTime: { from: ['totalTime'], form: 'duration' },
      Yield: { from: ['recipeYield'], isSingle: true },
      Calories: { from: ['nutrition.calories'] },
      Cuisine: { from: ['recipeCuisine'] },
      Rating: rating,
      Ingredients: { from: ['recipeIngredient', 'ingredients'], form: 'prose', layout: 'bullets' },
      Steps: { from: ['recipeInstructions'], form: 'steps', layout: 'steps' },
    },
  },
  {
    kind: 'Event',
    types: /(?<!Publication|Broadcast|OnDemand|Delivery)Event$|^(?:Festival|Hackathon|EventSeries)$/,
    name: ['name'],
    fields: {
      Status: { from: ['eventStatus'], form: 'term' },
      Starts: { from: ['startDate'], form: 'date' },
      Ends: { from: ['endDate'], form: 'date' },
      Duration: { from: ['duration'], form: 'duration' },
      Place: { from: ['location'], form: 'place', layout: 'lines' },
      Performers: { from: ['performer', 'performers'] },
      Organizer: { from: ['organizer'] },
      Tickets: { from: ['offers'], form: 'amount' },
      Description: description,
    },
  },
  {
    kind: 'Job',
    types: /^JobPosting$/,
    name: ['title', 'name'],
    fields: {
      Employer: { from: ['hiringOrganization'] },
      Place: { from: ['jobLocation'], form: 'place', layout: 'lines' },
      Workplace: { from: ['jobLocationType'], form: 'term' },
      Employment: { from: ['employmentType'], form: 'term' },
      Salary: { from: ['baseSalary', 'estimatedSalary'], form: 'amount' },
      Published: published,
      ApplyBy: { from: ['validThrough'], form: 'date' },
      Description: description,
    },
  },
  {
    kind: 'Article',
    types: /Article$|(?:Blog|Forum|Media)Posting$|^Report$/,
    name: ['headline', 'name'],
    fields: {
      Author: author,
      Publisher: { from: ['publisher'] },
      Published: published,
      Updated: { from: ['dateModified'], form: 'date' },
      Section: { from: ['articleSection'] },
      ReadingTime: { from: ['timeRequired'], form: 'duration' },
      Description: description,
    },
  },
  {
    kind: 'Review',
    types: /Review$/,
    needs: ['Rating', 'Text'],
    name: ['name', 'headline', 'itemReviewed.name', 'author.name', 'author'],
    fields: {
      Reviewed: { from: ['itemReviewed'] },
      Rating: { from: ['reviewRating'], form: 'rating' },
      Author: author,
      Published: published,
      Text: { ...description, from: ['reviewBody', 'description'] },
    },
  },
  {
    kind: 'Business',
    // LocalBusiness has well over a hundred subtypes. Having hours or an address tells one better than a list would.
    types: /^(?!Person$|Place$|PostalAddress$|ContactPoint$|Offer$)/,
    needs: ['Hours', 'Address'],
    name: ['name', 'legalName'],
    fields: {
      Address: { from: ['address'], form: 'place', layout: 'lines' },
      Phone: { from: ['telephone', 'contactPoint.telephone'] },
      Email: { from: ['email'] },
      PriceRange: { from: ['priceRange'] },
      Cuisine: { from: ['servesCuisine'] },
      Rating: rating,
      Hours: { from: ['openingHoursSpecification', 'openingHours'], form: 'hours', layout: 'lines' },
    },
  },
];

/** Brings a product's page to 2,500 elements, since real shops' pages have thousands. */
export const REVIEWS =
  `<article><h3>Bright enough</h3><p>By <b>a reader</b>, 3 May</p><p>It lights my desk well.</p></article>`.repeat(500);

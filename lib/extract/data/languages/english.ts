import type { Phrases } from '@/lib/extract/dom/cues';

export const ENGLISH: Record<string, Phrases> = {
  en: {
    buy: 'add to cart|add to bag|add to basket|add to trolley|add to shopping*|add to my*|buy now|buy it now|pre-order|preorder|order now|place bid|add to order|add to account|add to library|bid now',
    soldOut:
      'out of stock|sold out|fully booked|no longer available|not available|unavailable|discontinued|out-of-stock|listing has ended|listing was ended|not in stock|no stock|sorry, all gone|none left|no longer sold|not yet available|has expired|auction ended|back in stock soon|restocking soon|awaiting stock|coming soon',
    inStock: 'in stock|ready to ship|available now',
    notify:
      'notify me|notify when|get notified|email me when|email when available|join waitlist|join the waitlist|remind me when|let me know when|tell me when|alert me when|stock alert',
    withheld:
      'for price|see price|see low price|see lower price|too low to show|see the price|on request|for pricing|upon request|price on application',
    price:
      'price|our price|your price|current price|now|sale|deal of the week|deal of the month|offer of the week|offer of the month|this week only|this month only|weekly deal|weekly offer|weekly special|monthly deal|monthly offer|monthly special|weekend|cyber week|black week|only|today|current bid|you pay|sample sale|winning bid|highest bid|one-time purchase|outright|pay in full|non-member*|nonmember*|without card',
    former:
      'was|list price|list|rrp|msrp|srp|compare at|compare to|original*|orig|reduced from|down from|retail|previous*|typical|value|worth|m.r.p|mrp|before|last price|lowest price',
    regular: 'regular*|reg|usually|normally|normal price|full price',
    saving:
      'save|you save|saving*|off|discount|coupon|voucher|cashback|rebate|credit|gift card|earn|reward*|points|members earn',
    shipping:
      'shipping|in-stock orders|in-stock items|in stock orders|in stock items|delivery|postage|orders|spend|over|above|under|import|fee*|plus deposit|+ deposit|members get free|members ship free|free shipping for members|free delivery for members',
    instalment:
      'mo|mth*|month*|wk|week*|fortnight*|emi|payments|installment*|instalment*|interest*|financ*|afterpay|klarna|affirm|apr|p/m|down payment|deposit|reserve for|on credit|pay in',
    pastTime: 'past month|last month|past week|last week|month ago|months ago|week ago|weeks ago',
    member:
      'member*|subscri*|auto-ship|autoship|with card|with code|club*|trade|prime price|with prime|in app|in the app|app-only|app only|app price',
    used: 'used|open-box|open box|refurbished|b-stock|ex-display|factory second*|pre-owned|renewed|other sellers|buying choices|no featured offers|sample|swatch|rent',
    net: 'ex vat|ex. vat|excl|exclud*|exclus|exclusive of|exclusive vat|exclusive gst|exclusive tax|vat exclusive|gst exclusive|tax exclusive|exc|ex gst|ex. gst|ex tax|before tax|without vat|plus vat|+ vat',
    gross: 'inc|incl*',
    from: 'from|starting at|starts at|as low as',
    total: 'subtotal|total|cart|basket|trolley|approx*|estimat*',
    related:
      'you may also|you might also|related|similar|also bought|also viewed|also like|frequently bought|recently viewed|recommended|we recommend|sponsored|complete the look|pairs well|customers who|try this instead|alternative*|replaced by',
    sku: 'sku|item no|item number|item #|item code|item id|product code|product no|product number|product id|product #|article no|article number|art. no|ref|reference|style no|style #|style|catalogue number|asin|ebay item number|post id|ad id|part number|part no|part #|stock #|code|id|product sku|item sku|web id|stock no|stock code|catalog #|cat. no|listing id',
    listing: 'sort by|sort|filter*|results|next page|load more|per page',
    blocked:
      'captcha*|are you a robot|not a robot|are you human|a human|you are human|verify you|verify your identity|just a moment|checking your browser|access denied|unusual traffic|automated access|press & hold|press and hold|characters you see|pardon our interruption|waiting room|you are now in line|have been blocked|security check|attention required|enable javascript and cookies|too many requests|robot or human|bot protection|request unsuccessful|confirm you are|verifying you are|unusual activity',
    missing: '404|not found|page cannot be found|service unavailable',
    addOn: 'warranty|protection|season pass|dlc|expansion|add-on|addon|insurance|installation|gift wrap*|soundtrack',
    startingBid: 'starting bid|opening bid|start price|starting price|minimum bid|next bid|enter|reserve price',
    aboutBuying:
      'buy now, pay later|buy now pay later|add to my wish*|add to my fav*|add to my list*|add to my registry|add to shopping list|pre-order policy|pre-order faq|pre-order terms',
  },
};

import type { Period } from '@/lib/core/values';

/** What may follow "/" or "per", in lower case. */
export const PERIOD_NOUNS: Record<Period, string> = {
  week: 'wk|week|woche|semaine|semana|settimana|vecka|uge|uke|tydzień|hafta|неделю|週|周',
  month: 'mo|mth|month|monat|mois|mes|mês|mese|maand|mnd|månad|mån|måned|md|kk|mies|miesiąc|měsíc|ay|мес|месяц|月|월',
  year: 'yr|year|annum|jahr|an|année|año|ano|anno|jaar|år|rok|yıl|год|年|년',
};

/** What says so by itself. */
export const PERIOD_ADVERBS: Record<Period, string> = {
  week: 'weekly|pw|p/w|wöchentlich',
  month: 'monthly|pcm|p/m|p\\.m|mtl|monatlich|mensuel|mensual|mensal|mensile|maandelijks|miesięcznie|měsíčně|aylık',
  year: 'yearly|annually|p\\.a|jährlich|annuel|anual|annuo|jaarlijks|rocznie|ročně|yıllık',
};

export const EACH = 'per|a|each|every|pro|im|je|par|al|por|ao|om|i|za|в';

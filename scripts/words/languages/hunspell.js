// Expands a Hunspell dictionary into its words. Portuguese has millions, and a general reader takes most of a minute
// over them, so this one leaves out long words and those with signs as early as it can.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');

const LOWER_CASE = /^[a-zß-öø-ÿœ]*$/;

function linesOf(language, name) {
  const text = readFileSync(join('node_modules', `dictionary-${language}`, name), 'utf8');
  return text.replaceAll('ĳ', 'ij').split(/\r?\n/);
}

function readAffixes(language) {
  const lines = linesOf(language, 'index.aff').map((line) => line.trim().split(/\s+/));
  const option = (name) => lines.find(([key]) => key === name)?.[1];
  const flagPattern = option('FLAG') === 'long' ? /../g : /./gu;
  const flagsIn = (text = '') => text.match(flagPattern) ?? [];
  // By flag, and then by what a rule strips and asks for, since thousands of rules share those.
  const rules = { PFX: new Map(), SFX: new Map() };
  const combines = new Set();
  for (const [kind, flag, removed, added, condition = '.'] of lines.filter(([key]) => Object.hasOwn(rules, key))) {
    if (!rules[kind].has(flag)) {
      rules[kind].set(flag, new Map());
      if (removed === 'Y') combines.add(flag);
      continue;
    }
    const [affix, next] = added.split('/');
    const [strip, add] = [removed, affix].map((part) => (part === '0' ? '' : part));
    if (!LOWER_CASE.test(add)) continue;
    const [groups, key] = [rules[kind].get(flag), `${strip} ${condition}`];
    const pattern = condition.replaceAll('-', '\\-');
    if (!groups.has(key))
      groups.set(key, { strip, test: new RegExp(kind === 'PFX' ? `^${pattern}` : `${pattern}$`), adds: [] });
    groups.get(key).adds.push({ add, next: flagsIn(next) });
  }
  const noWord = ['NEEDAFFIX', 'ONLYINCOMPOUND'].map(option);
  const [forbidden, begins, ends] = ['FORBIDDENWORD', 'COMPOUNDBEGIN', 'COMPOUNDEND'].map(option);
  return { rules, combines, flagsIn, noWord, forbidden, begins, ends };
}

/**
 * Calls `take` with each lower-case word of up to `longest` letters, some of them more than once. It gives back the forms
 * that may begin and end a compound, which only Dutch has.
 */
function forEachWord(language, longest, take) {
  const { rules, combines, flagsIn, noWord, forbidden, begins, ends } = readAffixes(language);
  const parts = { firsts: new Set(), lasts: new Set() };
  const isWord = (flags) => !flags.some((flag) => noWord.includes(flag));

  function addPrefixes(word, flags) {
    for (const flag of flags)
      for (const { strip, test, adds } of rules.PFX.get(flag)?.values() ?? [])
        if (word.startsWith(strip) && test.test(word))
          for (const { add } of adds)
            if (word.length - strip.length + add.length <= longest) take(add + word.slice(strip.length));
  }

  function addSuffixes(stem, flags, prefixes, isSecond) {
    for (const flag of flags)
      for (const { strip, test, adds } of rules.SFX.get(flag)?.values() ?? []) {
        if (!stem.endsWith(strip) || !test.test(stem)) continue;
        const start = stem.slice(0, stem.length - strip.length);
        for (const { add, next } of adds) {
          if (start.length + add.length > longest) continue;
          if (isWord(next)) take(start + add);
          if (begins && next.includes(begins)) parts.firsts.add(start + add);
          if (ends && isWord(next) && (next.includes(ends) || flags.includes(ends))) parts.lasts.add(start + add);
          if (isWord(next) && combines.has(flag)) addPrefixes(start + add, prefixes);
          if (!isSecond) addSuffixes(start + add, next, prefixes, true);
        }
      }
  }

  for (const line of linesOf(language, 'index.dic').slice(1)) {
    const [stem, flagText] = line.split('\t')[0].split('/');
    // A suffix may take more letters than it gives.
    if (stem === '' || stem.length > longest + 2 || !LOWER_CASE.test(stem)) continue;
    const flags = flagsIn(flagText?.split(' ')[0]);
    if (flags.includes(forbidden)) continue;
    const prefixes = flags.filter((flag) => rules.PFX.get(flag)?.size);
    if (isWord(flags) && stem.length <= longest) take(stem);
    if (isWord(flags)) addPrefixes(stem, prefixes);
    if (flags.includes(begins)) parts.firsts.add(stem);
    if (flags.includes(ends)) parts.lasts.add(stem);
    addSuffixes(
      stem,
      flags,
      prefixes.filter((flag) => combines.has(flag)),
      false,
    );
  }
  return parts;
}

module.exports = { forEachWord };

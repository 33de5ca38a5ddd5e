// Node 20 lacks Map.groupBy, which the extension uses, and so does Vitest's reporter whenever a test fails.
Map.groupBy ??= (items, keyOf) => {
  const groups = new Map();
  [...items].forEach((item, index) => {
    const key = keyOf(item, index);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  });
  return groups;
};

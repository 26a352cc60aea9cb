/** Runs in the browser, as its own source text, so it can use nothing from outside itself. */
export function pageScript(): void {
  const control = (id: string) => document.getElementById(id) as HTMLInputElement;
  const [search, status, dimension] = [control('search'), control('status'), control('dimension')];
  const findings = [...document.querySelectorAll<HTMLElement>('.finding')];

  const filter = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    for (const finding of findings) {
      const text = (finding.textContent ?? '').toLowerCase();
      const inStatus = ['', finding.dataset.status].includes(status.value);
      const inDimension = ['', ...(finding.dataset.dimensions ?? '').split(' ')].includes(dimension.value);
      finding.hidden = !(inStatus && inDimension && words.every((word) => text.includes(word)));
    }
    control('count').value = `${findings.filter(({ hidden }) => !hidden).length} of ${findings.length}`;
  };
  for (const each of [search, status, dimension]) each.addEventListener('input', filter);

  const reveal = (hash: string) => {
    const target = document.getElementById(hash.slice(1));
    if (!(target instanceof HTMLDetailsElement)) return;
    target.hidden = false;
    target.open = true;
    target.querySelector('summary')?.focus({ preventScroll: true });
    target.scrollIntoView();
  };
  window.addEventListener('hashchange', () => reveal(location.hash));
  // A link to the address that the page already has fires no change.
  document.addEventListener('click', ({ target }) => {
    if (target instanceof HTMLAnchorElement && target.hash === location.hash) reveal(target.hash);
  });
  reveal(location.hash);

  control('theme').addEventListener('click', () => {
    const root = document.documentElement;
    const isDark = root.dataset.theme
      ? root.dataset.theme === 'dark'
      : matchMedia('(prefers-color-scheme: dark)').matches;
    root.dataset.theme = isDark ? 'light' : 'dark';
  });
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === search) return;
    event.preventDefault();
    search.focus();
  });
}

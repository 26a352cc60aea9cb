/**
 * Filters the lists of findings and cases, and keeps the filters in the address. Like the other scripts of the page, it
 * runs as its own source text, so it can use nothing from outside itself.
 */
export function filterLists(): void {
  type Control = HTMLInputElement | HTMLSelectElement;

  const fits = (item: HTMLElement, { type, name, value }: Control): boolean => {
    if (value === '') return true;
    if (type !== 'search') return (item.dataset[name] ?? '').split('\n').includes(value);
    const text = (item.textContent ?? '').toLowerCase();
    return value
      .toLowerCase()
      .split(/\s+/)
      .every((word) => text.includes(word));
  };

  for (const bar of document.querySelectorAll<HTMLElement>('.filters')) {
    const controls = [...bar.querySelectorAll<Control>('input, select')];
    const items = [...document.querySelectorAll<HTMLElement>(bar.dataset.items ?? '')];
    const apply = () => {
      for (const item of items) item.hidden = !controls.every((control) => fits(item, control));
      const shown = items.filter(({ hidden }) => !hidden).length;
      bar.querySelector('output')?.replaceChildren(`${shown} of ${items.length}`);
    };
    const readAddress = () => {
      const query = new URLSearchParams(location.search);
      for (const control of controls) control.value = query.get(control.name) ?? '';
      apply();
    };
    bar.addEventListener('input', () => {
      const address = new URL(location.href);
      for (const { name, value } of controls)
        if (value) address.searchParams.set(name, value);
        else address.searchParams.delete(name);
      // The reader is at the filters now, and no longer at the card that the address names.
      address.hash = bar.closest('section')?.getAttribute('aria-labelledby') ?? '';
      apply();
      history.replaceState(null, '', address);
    });
    for (const event of ['pageshow', 'popstate']) window.addEventListener(event, readAddress);
  }
}

/** Opens the card that the address names, and takes Back to the link that was followed. */
export function keepPlace(): void {
  interface Place {
    /** The link's position among the page's links, and how far below the top of the window it stood. */
    link: number;
    top: number;
  }

  const uncover = (element: Element | null) => {
    for (let each = element; each; each = each.parentElement)
      if (each instanceof HTMLDetailsElement) Object.assign(each, { open: true, hidden: false });
  };
  const showTarget = () => {
    const target = document.getElementById(location.hash.slice(1));
    uncover(target);
    if (target instanceof HTMLDetailsElement) target.querySelector('summary')?.focus({ preventScroll: true });
    target?.scrollIntoView();
  };
  const arrive = () => {
    const place: Place | null = history.state;
    const link = place && document.links[place.link];
    if (!link) return showTarget();
    uncover(link);
    link.focus({ preventScroll: true });
    window.scrollBy(0, link.getBoundingClientRect().top - place.top);
  };

  history.scrollRestoration = 'manual';
  for (const event of ['pageshow', 'popstate']) window.addEventListener(event, arrive);
  document.addEventListener('click', (event) => {
    const link = (event.target as Element).closest('a');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const here = new URL(location.href);
    here.hash = link.closest('.finding, .case')?.id ?? link.closest('section')?.getAttribute('aria-labelledby') ?? '';
    const place: Place = { link: [...document.links].indexOf(link), top: link.getBoundingClientRect().top };
    history.replaceState(place, '', here);
    if (!link.getAttribute('href')?.startsWith('#')) return;
    event.preventDefault();
    if (link.hash !== here.hash) history.pushState(null, '', link.hash);
    showTarget();
  });
}

/** The copy buttons, the theme, and `/` for the search. */
export function wireButtons(): void {
  document.addEventListener('click', async ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.matches('.copy') || !target.previousElementSibling) return;
    const command = target.previousElementSibling;
    // A page that is served without HTTPS has no clipboard, so the command is selected too.
    getSelection()?.selectAllChildren(command);
    try {
      await navigator.clipboard.writeText(command.textContent ?? '');
      target.textContent = 'Copied';
    } catch {
      target.textContent = 'Selected';
    }
    target.addEventListener('blur', () => target.replaceChildren('Copy'), { once: true });
  });

  document.getElementById('theme')?.addEventListener('click', () => {
    const root = document.documentElement;
    const isDark = root.dataset.theme
      ? root.dataset.theme === 'dark'
      : matchMedia('(prefers-color-scheme: dark)').matches;
    root.dataset.theme = isDark ? 'light' : 'dark';
  });

  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    document.querySelector('input')?.focus();
  });
}

/** What core gives only to the pointer is given to the keyboard too. */
export function listen(sheet: HTMLElement): void {
  sheet.addEventListener("focusin", ({ target }) => {
    const control = target as HTMLElement;
    if (control.matches("[data-tooltip-text]:focus-visible"))
      game.tooltip.activate(control, { text: control.dataset.tooltipText });
  });
  sheet.addEventListener("focusout", () => game.tooltip.deactivate());
  sheet.addEventListener("keydown", (event) => {
    const control = event.target as HTMLElement;
    const meant = control.matches("input[data-draft]")
      ? control.closest("[data-form]")?.querySelector("button")
      : control.matches("img, a[data-link]") && control;
    if (event.key !== "Enter" || !meant) return;
    event.preventDefault();
    event.stopPropagation();
    meant.click();
  });
}

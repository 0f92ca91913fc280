/** Keeps the page above a phone's keyboard. Safari covers the page with it, where other browsers shrink the page. */
export function fitToVisibleArea(page: HTMLElement): void {
  const area = window.visualViewport;
  if (!area || window.parent !== window) return;
  const fit = (): void => {
    // A pinch also shrinks the visible area, and should only magnify.
    const covered = area.scale < 1.01 && area.height < document.documentElement.clientHeight - 1;
    page.style.height = covered ? `${area.height}px` : "";
    page.style.top = covered ? `${area.offsetTop}px` : "";
  };
  area.addEventListener("resize", fit);
  area.addEventListener("scroll", fit);
}

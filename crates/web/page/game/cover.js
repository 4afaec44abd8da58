// The page's own elements, and the cover that lies over the game while it loads or after it has stopped.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

export function uncover() {
  element("cover", HTMLElement).hidden = true;
}

/**
 * @param {string} message
 * @param {string} reloadLabel
 */
export function stopWith(message, reloadLabel) {
  const reload = element("reload", HTMLButtonElement);
  reload.textContent = reloadLabel;
  reload.onclick = () => location.reload();
  reload.hidden = false;
  element("message", HTMLElement).textContent = message;
  element("progress", HTMLElement).hidden = true;
  element("cover", HTMLElement).hidden = false;
}

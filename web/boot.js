// The first script: shows errors, and starts the rest. It is not a module, because a page opened from disk
// cannot load those, and has to be able to say so.

(() => {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @type {ShowProblem} */
  function showProblem(title, advice, detail = '') {
    // The first problem is the cause; any later one follows from it.
    if (!element('problem').hidden) return;
    element('problem-title').textContent = title;
    element('problem-advice').textContent = advice;
    element('problem-detail').textContent = detail;
    element('progress').hidden = true;
    element('problem').hidden = element('cover').hidden = false;
    const last = window.pegnova.status;
    window.pegnova.status = () => ({ ...last(), scene: 'error', message: `${title}. ${advice} ${detail}`.trim() });
  }

  /** @type {(game: Pegnova) => void} */
  let announce;
  /** @type {Promise<Pegnova>} */
  const ready = new Promise((resolve) => (announce = resolve));
  window.pegnova = {
    status: () => ({ scene: 'loading' }),
    verify: async (bytes) => (await ready).verify(bytes),
  };

  if (location.protocol === 'file:') {
    showProblem(
      'This page was opened from disk',
      'Browsers run the game only from a web server. Upload this folder to one, or run this in it and open the address that it prints:',
      'python3 -m http.server --bind 127.0.0.1',
    );
    return;
  }
  // The largest file sets off first. A failure is reported once the script that waits for it has loaded.
  const wasm = fetch('pegnova.wasm');
  wasm.catch(() => {});
  import('./main.js')
    .then(({ start }) => start(showProblem, wasm))
    .then((game) => game && announce(game))
    .catch((error) => showProblem('The game could not be downloaded', 'Check your connection, and try again.', String(error)));
})();

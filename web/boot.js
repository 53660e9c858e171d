// The first script: shows errors, and starts the rest. It is not a module, because a page opened
// from disk cannot load those, and has to be able to say so.

(() => {
  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @type {ShowProblem} */
  function showProblem(title, advice, detail = '') {
    // The first problem is the cause; any later one follows from it.
    if (!element('problem').hidden) return;

    element('problem-title').textContent = title;
    element('problem-advice').textContent = advice;
    element('problem-detail').textContent = detail;
    element('progress').hidden = true;
    element('cover').hidden = false;
    element('problem').hidden = false;

    const gameStatus = window.pegnova.status;
    const message = `${title}. ${advice} ${detail}`.trim();
    window.pegnova.status = () => ({ ...gameStatus(), scene: 'error', message });
  }

  /** @type {(game: Pegnova) => void} */
  let announceReady;
  /** @type {Promise<Pegnova>} */
  const ready = new Promise((resolve) => {
    announceReady = resolve;
  });

  async function load() {
    // The largest file sets off first. A failure is reported once the script that waits for it has
    // loaded.
    const wasm = fetch('pegnova.wasm');
    wasm.catch(() => {});

    try {
      const { start } = await import('./main.js');
      const game = await start(showProblem, wasm);
      if (game) announceReady(game);
    } catch (error) {
      showProblem(
        'The game could not be downloaded',
        'Check your connection, and try again.',
        String(error),
      );
    }
  }

  // These stand in for the game until it has drawn its first frame.
  window.pegnova = {
    status: () => ({ scene: 'loading' }),
    async verify(bytes) {
      const game = await ready;
      return game.verify(bytes);
    },
  };

  if (location.protocol === 'file:') {
    showProblem(
      'This page was opened from disk',
      'Browsers run the game only from a web server. Upload this folder to one, or run this in ' +
        'it and open the address that it prints:',
      'python3 -m http.server --bind 127.0.0.1',
    );
    return;
  }
  load();
})();

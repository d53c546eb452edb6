// Starts the page, or says to play in the chat. It is written in ES5, so that any web view can say so.

(function () {
  var RETRY_MILLISECONDS = 4000;
  var folder = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(/[^/]*$/, "");
  var host = /** @type {import("./telegram.js").Host} */ (/** @type {unknown} */ (window));

  // Android calls this whenever it likes, so its events wait here until the modules have come.
  /** @type {import("./telegram.js").Receive} */
  function receiveEvent(name, data) {
    host.earlyEvents.push([name, data]);
  }
  host.earlyEvents = [];
  host.TelegramGameProxy = { receiveEvent: receiveEvent };
  host.Telegram = { WebView: host.TelegramGameProxy };

  /** @param {() => void} act */
  function whenLoaded(act) {
    if (document.readyState === "complete") act();
    else addEventListener("load", act);
  }

  function reload() {
    location.reload();
  }

  function fail() {
    dispatchEvent(new Event("failed"));
    whenLoaded(function () {
      var parts = document.querySelectorAll("#page, #waiting, #failed");
      for (var index = 0; index < parts.length; index++) {
        /** @type {HTMLElement} */ (parts[index]).hidden = parts[index].id !== "failed";
      }
      /** @type {HTMLElement} */ (document.querySelector("#failed button")).onclick = reload;
    });
  }

  // On a poor line any file may fail to come.
  function tryAgain() {
    fail();
    setTimeout(reload, RETRY_MILLISECONDS);
  }

  /**
   * Telegram's apps run scripts of their own in the page, and their errors are none of ours.
   * @param {ErrorEvent} error
   */
  function failIfOurs(error) {
    if (String(error.filename).indexOf(folder) === 0) fail();
  }

  // This turns away old browsers: `inset` came in Chromium 87, and <dialog> in Safari 15.4.
  if (!(window.CSS && CSS.supports("inset", "0") && window.HTMLDialogElement)) return fail();

  addEventListener("error", failIfOurs);
  addEventListener("started", function () {
    removeEventListener("error", failIfOurs);
  });
  // A socket takes two round trips to open, which can pass while the scripts come.
  Object.assign(window, { firstSocket: new WebSocket(folder.replace("http", "ws") + "../socket") });
  /** @param {string} name */
  function run(name) {
    var script = document.createElement("script");
    document.head.append(Object.assign(script, { type: "module", src: folder + name, onerror: tryAgain }));
  }
  run("sign-in.js");
  whenLoaded(function () {
    var styles = document.styleSheets[0];
    if (styles && styles.cssRules.length) run("app.js");
    else tryAgain();
  });
})();

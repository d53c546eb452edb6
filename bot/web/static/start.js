// Starts the page, or says to play in the chat. It is written in ES5, so that any web view can say so.

(function () {
  var RETRY_MILLISECONDS = 4000;
  var folder = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(/[^/]*$/, "");

  /** @param {() => void} act */
  function whenLoaded(act) {
    if (document.readyState === "complete") act();
    else addEventListener("load", act);
  }

  function fail() {
    whenLoaded(function () {
      var parts = document.querySelectorAll("#notice, main, dialog, #failed");
      for (var index = 0; index < parts.length; index++) {
        /** @type {HTMLElement} */ (parts[index]).hidden = parts[index].id !== "failed";
      }
    });
  }

  // On a poor line any file may fail to come.
  function tryAgain() {
    fail();
    setTimeout(location.reload.bind(location), RETRY_MILLISECONDS);
  }

  // Chromium 87 brought the first of these, and Safari 15.4 the second.
  if (!(window.CSS && CSS.supports("inset", "0") && window.HTMLDialogElement)) return fail();

  addEventListener("error", fail);
  addEventListener("unhandledrejection", fail);
  // A socket takes two round trips to open, which can pass while the scripts come.
  Object.assign(window, { firstSocket: new WebSocket(folder.replace("http", "ws") + "../socket") });
  whenLoaded(function () {
    var styles = document.styleSheets[0];
    if (!styles || !styles.cssRules.length) return tryAgain();
    var script = document.createElement("script");
    document.body.append(Object.assign(script, { type: "module", src: folder + "app.js", onerror: tryAgain }));
  });
})();

// On a poor line any file may fail to come. The page starts only once all of them have.

const RETRY_MILLISECONDS = 2000;

try {
  const sprite = await (await fetch("cards.svg")).text();
  const drawings = new DOMParser().parseFromString(sprite, "image/svg+xml");
  const styles = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll('[rel="stylesheet"]'));
  if (!drawings.querySelector("symbol") || [...styles].some((link) => !link.sheet?.cssRules.length)) {
    throw new Error("a file did not come");
  }
  document.querySelector("#sprite")?.append(drawings.documentElement);
  await import("./app.js");
} catch (error) {
  console.warn(error);
  setTimeout(() => location.reload(), RETRY_MILLISECONDS);
}

export {};

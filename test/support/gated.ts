/** A site whose robots.txt is not answered until `open` is called, so that a batch can be caught unfinished. */
export function gated(routes) {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, routes: { ...routes, '/robots.txt': () => opened.then(() => '') } };
}

// Builds and updates the page. Strings only ever become text nodes, so no name can be markup.

const SVG_TAGS = new Set(['svg', 'polyline', 'polygon']);

/** Makes an element from 'tag.class.class', optional attributes, and children. */
export function h(name, ...children) {
  const [tag, ...classes] = name.split('.');
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS('http://www.w3.org/2000/svg', tag)
    : document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  if (children[0]?.constructor === Object) {
    Object.entries(children.shift()).forEach(([key, value]) => setAttribute(element, key, value));
  }
  element.append(...nodes(children));
  return element;
}

/** Makes the children match, keeping what is there, so that focus, scrolling and clicks survive. */
export function render(parent, ...children) {
  const wanted = nodes(children);
  wanted.forEach((next, index) => {
    const present = parent.childNodes[index];
    if (!present) parent.append(next);
    else if (present.nodeName !== next.nodeName) present.replaceWith(next);
    else if (next.nodeType !== Node.TEXT_NODE) update(present, next);
    else if (present.data !== next.data) present.data = next.data;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function update(present, next) {
  if (present.isEqualNode(next)) return;
  for (const key of new Set([...present.getAttributeNames(), ...next.getAttributeNames()])) {
    const value = next.getAttribute(key);
    if (present.getAttribute(key) !== value) setAttribute(present, key, value);
  }
  // Once the user has picked from a menu, the browser no longer follows the attribute.
  if (next.nodeName === 'OPTION' && next.defaultSelected) present.selected = true;
  render(present, [...next.childNodes]);
}

function setAttribute(element, key, value) {
  if (value === null || value === false) element.removeAttribute(key);
  else if (key === 'style') element.style.cssText = value; // The content policy bars the attribute.
  else element.setAttribute(key, value);
}

function nodes(children) {
  return children.flat(Infinity)
    .filter(child => child !== null && child !== undefined && child !== false && child !== '')
    .map(child => (child instanceof Node ? child : document.createTextNode(child)));
}

// The stream of updates from the server, and the forms that are posted to it.
const RETRY_MILLIS = 2000;

const STOPPED = 'The server has stopped, or can’t be reached. This is the last that was seen. Trying again…';
const RESTARTED = 'The server has restarted, and this link no longer works. Open the new link that it gave.';
const FULL = '8 browsers are already watching. This page will join when one of them leaves.';

export async function post(path, fields) {
  const body = new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== null));
  const response = await fetch(path, { method: 'POST', body }).catch(() => {
    throw new Error('The server didn’t answer.');
  });
  if (!response.ok) throw new Error(await response.text());
}

/** Passes on each update, or why there are none. A hidden tab lets go of its stream. */
export function listen({ received, lost }) {
  let stream = null;
  let retry = 0;

  function connect() {
    clearTimeout(retry);
    stream?.close();
    stream = null;
    if (document.hidden) return;
    const opened = stream = new EventSource('events');
    opened.onmessage = event => received(JSON.parse(event.data));
    opened.onerror = async () => {
      const refused = opened.readyState === EventSource.CLOSED;
      opened.close();
      // An EventSource hides the status. A file is refused only if the token is no longer good.
      const why = refused ? await fetch('icon.svg').then(({ status }) => ({ 200: FULL, 403: RESTARTED })[status], () => null) : null;
      if (stream !== opened) return;
      lost(why ?? STOPPED);
      if (why !== RESTARTED) retry = setTimeout(connect, RETRY_MILLIS);
    };
  }

  document.addEventListener('visibilitychange', connect);
  connect();
}

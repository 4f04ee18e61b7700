// A simulated fetch. Nothing leaves the trainer: the answer is made up, and arrives after a virtual delay.
const { Response, fetched } = require('web/response');
const { answer } = require('web/canned');

/** @type {Record<number, string>} */
const STATUS_TEXTS = { 200: 'OK', 201: 'Created', 404: 'Not Found', 500: 'Internal Server Error' };
const ADDRESS = /^(?:([a-z][a-z\d+.-]*):\/\/([^/?#]*))?([^?#]*)(?:\?([^#]*))?/i;
/** Hosts that snippets name in order to show a network error. */
const UNREACHABLE = /(^|[.-])(invalid|no-?such|non-?existent|does-?not-?exist)/i;

/**
 * @param {string | URL} resource
 * @param {{ method?: string, body?: unknown, signal?: AbortSignal }} [options]
 * @returns {Promise<Response>}
 */
function fetch(resource, options) {
  const url = String(resource);
  const { method = 'GET', body, signal } = options ?? {};
  if (/^(data|blob|file):/i.test(url)) host.unsupported(`fetch of a ${url.split(':')[0]}: URL`);
  const [, scheme, server = '', path, query = ''] = ADDRESS.exec(url);
  // Node has no page for a relative address to start from.
  if (scheme ? !isAddress(url, server) : host.isNode) {
    const context = host.isNode ? '' : "Failed to execute 'fetch' on 'Window': ";
    return Promise.reject(new TypeError(`${context}Failed to parse URL from ${url}`));
  }
  if (signal?.aborted) return Promise.reject(signal.reason);

  return new Promise((resolve, reject) => {
    const abort = () => {
      cancel();
      reject(signal.reason);
    };
    const cancel = host.request(() => {
      signal?.removeEventListener('abort', abort);
      if (UNREACHABLE.test(server)) return reject(networkError(server));
      const { status, data } = answer({ method: method.toUpperCase(), server, path, query, body });
      const headers = { 'content-type': 'application/json; charset=utf-8' };
      const response = new Response(JSON.stringify(data), { status, statusText: STATUS_TEXTS[status], headers });
      fetched.set(response, { url, signal });
      return resolve(response);
    });
    // In a browser the request has a signal of its own, which aborts after the listeners of the given one have run.
    if (host.isNode) signal?.addEventListener('abort', abort);
    else if (signal) require('web/abort').onAbort(require('web/abort').AbortSignal.any([signal]), abort);
  });
}

/** @type {(url: string, server: string) => boolean} The parser is loaded only for a doubtful one. */
function isAddress(url, server) {
  try {
    return /^[\w.-]+(:\d+)?$/.test(server) || Boolean(new (require('web/url').URL)(url));
  } catch {
    return false;
  }
}

/** @param {string} server */
function networkError(server) {
  if (!host.isNode) return new TypeError('Failed to fetch');
  const cause = Object.assign(new Error(`getaddrinfo ENOTFOUND ${server}`), { code: 'ENOTFOUND' });
  return new TypeError('fetch failed', { cause });
}

module.exports = fetch;

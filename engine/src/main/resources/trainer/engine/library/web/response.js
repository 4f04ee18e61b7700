// Response: https://fetch.spec.whatwg.org/#response-class
const Headers = require('web/headers');

/** The microtasks that Node's streams spend on a body that is already in memory. */
const BODY_HOPS = 2;

/** @type {WeakMap<Response, { url: string, signal?: AbortSignal }>} Those that came from `fetch`. */
const fetched = new WeakMap();

class Response {
  #text;
  #used = false;
  #status;
  #statusText;
  #headers;

  /** @param {string | null} [body] */
  constructor(body = null, { status = 200, statusText = '', headers = [] } = {}) {
    this.#text = body === null ? '' : String(body);
    this.#status = status;
    this.#statusText = statusText;
    this.#headers = new Headers(headers);
    if (body !== null && !this.#headers.has('content-type')) this.#headers.set('content-type', 'text/plain;charset=UTF-8');
  }

  static json(data, init) {
    return new Response(JSON.stringify(data), { headers: { 'content-type': 'application/json' }, ...init });
  }

  get status() {
    return this.#status;
  }

  get statusText() {
    return this.#statusText;
  }

  get ok() {
    return this.#status >= 200 && this.#status < 300;
  }

  get headers() {
    return this.#headers;
  }

  get url() {
    return fetched.get(this)?.url ?? '';
  }

  get redirected() {
    return false;
  }

  get bodyUsed() {
    return this.#used;
  }

  text() {
    return this.#read('text', String);
  }

  json() {
    return this.#read('json', JSON.parse);
  }

  clone() {
    if (this.#used) throw misuse('clone', 'Response.clone: Body has already been consumed.', 'Response body is already used');
    const copy = new Response(this.#text, this);
    if (fetched.has(this)) fetched.set(copy, fetched.get(this));
    return copy;
  }

  /**
   * @param {string} method
   * @param {(text: string) => unknown} convert
   */
  #read(method, convert) {
    if (this.#used) {
      return Promise.reject(misuse(method, 'Body is unusable: Body has already been read', 'body stream already read'));
    }
    const origin = fetched.get(this);
    if (origin?.signal?.aborted) return Promise.reject(origin.signal.reason);
    this.#used = true;
    return new Promise((resolve, reject) => {
      const finish = () => {
        try {
          resolve(convert(this.#text));
        } catch (error) {
          reject(error);
        }
      };
      const api = `response.${method}`;
      if (!host.isNode) (origin ? host.receiveBody : host.queueTask)(api, finish);
      else if (origin) host.tick(api, () => host.afterMicrotasks(api, BODY_HOPS, finish));
      else host.afterMicrotasks(api, BODY_HOPS, finish);
    });
  }

  [Symbol.for('nodejs.util.inspect.custom')](depth, options, inspect) {
    const { status, statusText, headers, bodyUsed, ok, redirected, url } = this;
    return `Response ${inspect({ status, statusText, headers, bodyUsed, ok, redirected, url }, options)}`;
  }
}
host.refuse(Response.prototype, 'response.', 'body type arrayBuffer blob bytes formData');
host.refuse(Response, 'Response.', 'error redirect');

function misuse(method, inNode, inBrowser) {
  return new TypeError(host.isNode ? inNode : `Failed to execute '${method}' on 'Response': ${inBrowser}`);
}

module.exports = { Response, fetched };

// fs.createReadStream, for a file that fits in one chunk: its events, and closing it early.
const EventEmitter = require('node/events');
const FileRequest = require('node/file-request');
const readOptions = require('node/options');

const CHUNK = 65536;

class ReadStream extends EventEmitter {
  destroyed = false;
  #path;
  #encoding;
  /** Whether the pool is working for it, so that anything else has to wait. */
  #busy = true;
  #flowing = false;
  #read = false;
  /** @type {Error | undefined} */
  #error;

  /**
   * @param {string} path
   * @param {string | { encoding?: string }} [options]
   */
  constructor(path, options) {
    super();
    this.#path = path;
    this.#encoding = readOptions('createReadStream', options, ['encoding']).encoding;
    host.tick('stream', () => this.#trip('open', () => this.#opened()));
  }

  on(type, listener) {
    if (type === 'readable') host.unsupported("A stream's readable event");
    super.on(type, listener);
    return type === 'data' ? this.resume() : this;
  }

  addListener(type, listener) {
    return this.on(type, listener);
  }

  setEncoding(encoding) {
    this.#encoding = encoding;
    return this;
  }

  resume() {
    if (!this.#flowing && !this.#busy) host.tick('stream', () => this.#carryOn());
    this.#flowing = true;
    return this;
  }

  /** @param {Error} [error] */
  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this.#error = error;
    this.#carryOn();
    return this;
  }

  close(callback) {
    if (callback) host.unsupported("The callback of a stream's close");
    this.destroy();
  }

  #trip(step, done) {
    this.#busy = true;
    host.useDisk(`stream.${step}`, undefined, done, 1);
  }

  #opened() {
    const { error } = new FileRequest('access', [this.#path]).finish();
    if (error) {
      this.destroyed = true;
      this.#error = require('node/disk').failure(error.code, 'open', error.path);
      host.tick('stream', () => this.#closed());
      return;
    }
    this.emit('open', 17);
    this.emit('ready');
    host.tick('stream', () => this.#idle());
  }

  #idle() {
    this.#busy = false;
    this.#carryOn();
  }

  #carryOn() {
    if (this.#busy) return;
    if (this.destroyed) this.#trip('close', () => this.#closed());
    else if (this.#flowing) this.#trip('read', () => this.#received());
  }

  #received() {
    const { error, value = '' } = this.#read ? {} : new FileRequest('readFile', [this.#path, this.#encoding]).finish();
    this.#read = true;
    if (value.length > CHUNK) host.unsupported('Streaming a file of over 64 KB');
    if (error) this.destroy(error);
    if (value.length > 0 && !this.destroyed) this.emit('data', value);
    host.tick('stream', () => {
      if (value.length === 0 && !this.destroyed) this.emit('end');
      if (value.length === 0) this.destroy();
      this.#idle();
    });
  }

  #closed() {
    host.tick('stream', () => {
      if (this.#error) this.emit('error', this.#error);
      this.emit('close');
    });
  }
}
host.refuse(
  ReadStream.prototype,
  'stream.',
  `bytesRead closed compose drop errored every fd filter find flatMap forEach isPaused iterator map path pause pending
  pipe push read readable readableEnded readableFlowing readableLength reduce some take toArray unpipe unshift wrap
  autoClose end flags mode pos readableAborted readableEncoding readableHighWaterMark start`,
);
ReadStream.prototype[Symbol.asyncIterator] = () => host.unsupported('for await over a stream');

module.exports = ReadStream;

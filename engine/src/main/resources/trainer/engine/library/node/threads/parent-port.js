// A worker's parentPort: a MessagePort whose other end is the Worker object, on another thread.
const { Event, MessageEvent } = require('web/event');
const { dispatch } = require('web/event-target');
const { MessagePort, links, watching } = require('node/ports');
const { pack, unpack } = require('node/threads/parcels');

const handle = host.threads.parent;
const port = new MessagePort();
links.set(port, { handle });
port.postMessage = (value, transfer) => handle.post(pack(value, transfer));

module.exports = {
  port,
  receive: (parcel) => watching(port, () => dispatch(port, new MessageEvent('message', { data: unpack(parcel) }))),
  closed: () => dispatch(port, new Event('close')),
};

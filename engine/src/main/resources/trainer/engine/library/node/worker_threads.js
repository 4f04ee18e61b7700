// Every thread loads this, on every schedule, so each part is loaded only once it is read.
const { id, data } = host.threads;

require('node/threads/views');

let workerData;

module.exports = {
  isMainThread: id === 0,
  isInternalThread: false,
  threadId: id,
  get workerData() {
    return id === 0 ? null : (workerData ??= require('node/threads/parcels').unpack(data));
  },
  get parentPort() {
    return id === 0 ? null : require('node/threads/parent-port').port;
  },
  get Worker() {
    return require('node/threads/worker');
  },
  get MessageChannel() {
    return require('node/ports').MessageChannel;
  },
  get MessagePort() {
    return require('node/ports').MessagePort;
  },
};
host.refuse(
  module.exports,
  'worker_threads.',
  `BroadcastChannel SHARE_ENV getEnvironmentData isMarkedAsUntransferable locks markAsUncloneable markAsUntransferable
  moveMessagePortToContext postMessageToThread receiveMessageOnPort resourceLimits setEnvironmentData threadName`,
);

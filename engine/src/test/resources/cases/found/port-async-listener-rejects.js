process.on('uncaughtException', (e, origin) => console.log(e.message, origin));
process.on('unhandledRejection', () => console.log('never'));
const { port1, port2 } = new MessageChannel();
port2.once('message', async (text) => {
  throw new Error(text);
});
port1.postMessage('port');
const controller = new AbortController();
controller.signal.onabort = async () => {
  throw new Error('abort');
};
controller.abort();

// prints in node:
// > abort uncaughtException
// > port uncaughtException

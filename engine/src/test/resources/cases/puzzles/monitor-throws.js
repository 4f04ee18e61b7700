process.on('uncaughtExceptionMonitor', (e) => {
  console.log('monitor');
  throw e;
});
process.on('exit', () => console.log('exit'));
throw 1;

// prints in node (exit 7):
// > monitor

requestIdleCallback((deadline) => console.log(deadline.didTimeout, deadline.timeRemaining()), { timeout: 20 });
cancelIdleCallback(requestIdleCallback(() => console.log('cancelled')));
const end = Date.now() + 80;
while (Date.now() < end) {}

// prints in browser:
// > true 0

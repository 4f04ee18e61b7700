const controller = new TaskController({ priority: 'background' });
controller.signal.onprioritychange = (event) => console.log('was', event.previousPriority);
setTimeout(() => console.log('older timer'));
scheduler.postTask(() => console.log('promoted'), { signal: controller.signal });
setTimeout(() => console.log('younger timer'));
controller.setPriority('user-visible');

// prints in browser:
// > was background
// > older timer
// > promoted
// > younger timer

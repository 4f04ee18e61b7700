const controller = new AbortController();
button.addEventListener('click', () => { console.log('first'); controller.abort(); });
button.addEventListener('click', () => console.log('second'), { signal: controller.signal });
button.click();

// prints in browser:
// > first

for (const api of [queueMicrotask, requestAnimationFrame, requestIdleCallback]) {
  try { api('text'); } catch (error) { console.log(error.message); }
}

// prints in browser:
// > Failed to execute 'queueMicrotask' on 'Window': parameter 1 is not of type 'Function'.
// > Failed to execute 'requestAnimationFrame' on 'Window': parameter 1 is not of type 'Function'.
// > Failed to execute 'requestIdleCallback' on 'Window': parameter 1 is not of type 'Function'.

module.exports = { performance: globalThis.performance };
host.refuse(
  module.exports,
  'perf_hooks.',
  `Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver PerformanceObserverEntryList
  PerformanceResourceTiming monitorEventLoopDelay eventLoopUtilization timerify createHistogram
  createSlidingWindowHistogram importHistogram constants`,
);

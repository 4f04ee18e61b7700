package trainer.engine.browser;

/** What the loop does next. */
enum Turn {
    TASK,
    FRAME,
    IDLE,
    NOTHING
}

package trainer.app.draw;

public record Size(int width, int height) {}

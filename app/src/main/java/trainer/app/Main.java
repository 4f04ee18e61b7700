package trainer.app;

public final class Main {
    private Main() {}

    public static void main(String[] arguments) {}
}

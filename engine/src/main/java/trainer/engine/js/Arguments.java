package trainer.engine.js;

import java.util.List;

/** What a host function was called with. */
public record Arguments(JsValue self, List<JsValue> all) {
    public JsValue get(int index) {
        return index < all.size() ? all.get(index) : JsValue.UNDEFINED;
    }

    public List<JsValue> from(int index) {
        return all.subList(Math.min(index, all.size()), all.size());
    }
}

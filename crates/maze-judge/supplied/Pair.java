package javafx.util;

import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.Objects;

/** LeetCode supplies this class, which the JDK no longer has. */
public class Pair<K, V> extends SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }

    /** JavaFX's. The inherited one XORs the two, so that pairs of small numbers collide. */
    @Override
    public int hashCode() {
        return 31 * (31 * 7 + Objects.hashCode(getKey())) + Objects.hashCode(getValue());
    }
}

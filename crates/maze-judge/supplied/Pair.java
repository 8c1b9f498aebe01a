package javafx.util;

import java.util.AbstractMap.SimpleImmutableEntry;

/** LeetCode supplies this class, which the JDK no longer has. */
public class Pair<K, V> extends SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}

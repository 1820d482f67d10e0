/**
 * Any value of the program, as a number or as parts. None of the program's code runs.
 *
 * <p>These classes follow the program's own text, so they can import nothing.
 */
final class PuzzlesValues {
    static final Object[] NO_PARTS = {};
    private static final int LONGEST = 37, NO_NUMBER = -1;
    private static final Class<?> FIXED_LIST = java.util.Arrays.asList().getClass();
    private static final java.util.Map<Class<?>, java.lang.reflect.Field[]> MEMBERS =
        new java.util.HashMap<>();

    static long work;

    private static boolean isOwn(Class<?> type) {
        return type.getClassLoader() != null;
    }

    static java.lang.reflect.Field[] fields(Class<?> owner, boolean areStatic) {
        java.util.List<java.lang.reflect.Field> fields = new java.util.ArrayList<>();
        if (!areStatic && owner.getSuperclass() != null) {
            fields.addAll(java.util.Arrays.asList(fields(owner.getSuperclass(), false)));
        }
        for (java.lang.reflect.Field field : isOwn(owner) ? owner.getDeclaredFields() : owner.getFields()) {
            if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers()) != areStatic) continue;
            if (isOwn(owner)) field.setAccessible(true);
            fields.add(field);
        }
        return fields.toArray(new java.lang.reflect.Field[0]);
    }

    static Object value(java.lang.reflect.Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException hidden) {
            return null;
        }
    }

    /** Only these exact classes are walked: a subclass or a wrapper may run the program's code. */
    static boolean isList(Object thing) {
        Class<?> type = thing == null ? void.class : thing.getClass();
        return type.isArray() || type == java.util.ArrayList.class || type == java.util.LinkedList.class
            || type == java.util.ArrayDeque.class || type == java.util.Vector.class
            || type == java.util.Stack.class || type == FIXED_LIST;
    }

    static boolean isMap(Object thing) {
        Class<?> type = thing == null ? void.class : thing.getClass();
        return type == java.util.HashMap.class || type == java.util.TreeMap.class || type == java.util.LinkedHashMap.class;
    }

    /** The first few things that it holds. Those of a map are pairs of a key and a value. */
    static Object[] parts(Object thing) {
        work++;
        if (thing == null || thing instanceof Integer) return NO_PARTS;
        if (thing instanceof Object[]) return (Object[]) thing;
        Object[] parts;
        if (thing.getClass().isArray()) {
            parts = new Object[Math.min(java.lang.reflect.Array.getLength(thing), LONGEST)];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = thing instanceof int[] ? (Object) ((int[]) thing)[i] : java.lang.reflect.Array.get(thing, i);
            }
        } else if (isList(thing) || isMap(thing)) {
            java.util.Collection<?> items = isMap(thing) ? ((java.util.Map<?, ?>) thing).entrySet() : (java.util.Collection<?>) thing;
            java.util.Iterator<?> next = items.iterator();
            parts = new Object[Math.min(items.size(), LONGEST)];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = next.next();
                if (!isMap(thing)) continue;
                java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) parts[i];
                parts[i] = new Object[] {entry.getKey(), entry.getValue()};
            }
        } else {
            java.lang.reflect.Field[] members = MEMBERS.get(thing.getClass());
            if (members == null) MEMBERS.put(thing.getClass(), members = fields(thing.getClass(), false));
            parts = new Object[members.length];
            for (int i = 0; i < parts.length; i++) parts[i] = value(members[i], thing);
        }
        work += parts.length;
        return parts;
    }

    static int number(Object thing) {
        if (thing instanceof Boolean) return (Boolean) thing ? 1 : 0;
        if (thing instanceof Enum) return ((Enum<?>) thing).ordinal();
        if (!(thing instanceof java.lang.Number) || isOwn(thing.getClass())) return NO_NUMBER;
        long number = ((java.lang.Number) thing).longValue();
        return -1000 < number && number < 1000 ? (int) number : NO_NUMBER;
    }
}

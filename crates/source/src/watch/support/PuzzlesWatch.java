/** Keeps the variables in scope, and after a statement looks at all that they hold. */
final class PuzzlesWatch {
    private static final long MOST_WORK = 40_000_000;
    private static final int MOST_RECORDS = 20_000, MOST_DEPTH = 500, MOST_IDLE_LOOKS = 500;
    private static final int NEIGHBOURS = 20, LEVELS = 3;

    /** The variables of one call. */
    private static final class Frame {
        Frame caller;
        int depth;
        final java.util.Map<String, Object> variables = new java.util.LinkedHashMap<>();
    }

    private static final ThreadLocal<Frame> FRAME = new ThreadLocal<>();
    private static final java.util.List<java.lang.reflect.Field> STATICS = new java.util.ArrayList<>();
    private static final java.util.Map<Object, Object> VISITED = new java.util.IdentityHashMap<>();
    /** How often each line has changed nothing since the last record. */
    private static final int[] IDLE = new int[1024];
    private static boolean hasEnded;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                end("null");
            }
        });
    }

    static synchronized void statics(Class<?> owner) {
        STATICS.addAll(java.util.Arrays.asList(PuzzlesValues.fields(owner, true)));
    }

    static void enter() {
        Frame frame = new Frame();
        frame.caller = FRAME.get();
        frame.depth = frame.caller == null ? 1 : frame.caller.depth + 1;
        FRAME.set(frame);
    }

    static void leave() {
        FRAME.set(FRAME.get().caller);
    }

    static void watch(String name, Object value) {
        if (FRAME.get() != null) FRAME.get().variables.put(name, value);
    }

    static boolean test(boolean holds, int at) {
        look(at);
        return holds;
    }

    static synchronized void look(int line) {
        // A line that only fills some big array is passed over, until a board changes.
        if (hasEnded || IDLE[line % IDLE.length] == MOST_IDLE_LOOKS) return;
        IDLE[line % IDLE.length]++;
        int records = PuzzlesRecords.count, depth = FRAME.get() == null ? 0 : FRAME.get().depth;
        PuzzlesRecords.line = line;
        PuzzlesRecords.depth = depth;
        VISITED.clear();
        for (Frame frame = FRAME.get(); frame != null; frame = frame.caller) {
            for (java.util.Map.Entry<String, Object> it : frame.variables.entrySet()) {
                visit(it.getValue(), it.getKey(), LEVELS);
            }
        }
        for (java.lang.reflect.Field field : STATICS) {
            visit(PuzzlesValues.value(field, null), field.getName(), LEVELS);
        }
        if (PuzzlesRecords.count > records) java.util.Arrays.fill(IDLE, 0);
        if (PuzzlesValues.work > MOST_WORK || records >= MOST_RECORDS || depth > MOST_DEPTH) end("\"cut\"");
    }

    private static synchronized void end(String how) {
        if (!hasEnded) PuzzlesRecords.write(how);
        hasEnded = true;
    }

    /** Whether a list in a list is a board of its own, as in `boards[depth]`, and no mere row. */
    private static boolean isMoreThanARow(Object list) {
        int count = list.getClass().isArray() ? java.lang.reflect.Array.getLength(list) : ((java.util.Collection<?>) list).size();
        if (count >= PuzzlesRecords.SHORTEST_TABLE) return count <= NEIGHBOURS || !(PuzzlesValues.parts(list)[0] instanceof java.lang.Number);
        if (count < 4 || list instanceof int[]) return false;
        Object head = PuzzlesValues.parts(list)[0];
        return PuzzlesValues.isList(head) && PuzzlesValues.parts(head).length >= 4;
    }

    private static void visit(Object thing, String name, int levels) {
        if (thing == null || thing instanceof java.lang.Number || thing instanceof Boolean) return;
        boolean isList = PuzzlesValues.isList(thing), isWhole = isList || PuzzlesValues.isMap(thing);
        if (isWhole && VISITED.put(thing, thing) != null) return;
        Object[] parts = PuzzlesValues.parts(thing);
        if (isWhole) PuzzlesRecords.note(thing, parts, name);
        for (int i = 0; levels > 0 && i < parts.length && i < NEIGHBOURS; i++) {
            Object part = PuzzlesValues.isMap(thing) ? ((Object[]) parts[i])[1] : parts[i];
            if (!isList || !PuzzlesValues.isList(part) || isMoreThanARow(part)) visit(part, name, levels - 1);
        }
    }
}

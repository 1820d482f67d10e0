/** Writes down a list that has the shape of a grid or of a table of fish, if it has changed. */
final class PuzzlesRecords {
    static final int SHORTEST_TABLE = 14;
    private static final int ROWS = 5, COLUMNS = 8, FIELDS = 8, ENTRIES = 17, LEVELS = 3;
    private static final String MARK = "PZW_MARK";
    private static final java.io.PrintStream OUT = System.err;

    private static final class Seen {
        int id;
        long hash;
    }

    private static final java.util.Map<Object, Seen> SEEN = new java.util.IdentityHashMap<>();
    /** What these names hold is still a table when many of its fish are eaten. */
    private static final java.util.Set<String> TABLES = new java.util.HashSet<>();

    /** The record being made: numbers, and these marks. Only one that differs becomes text. */
    private static final int OPEN = 1000, CLOSE = 1001, NULL = 1002, THEN_ENTRIES = 1003;
    private static final int[] DRAFT = new int[2048];
    private static int length, first;
    private static boolean isVaried;

    static int count, line, depth;

    static void write(String json) {
        OUT.print(MARK.concat(json).concat("\n"));
        OUT.flush();
    }

    /** Stops at `end`. */
    private static void flatten(Object thing, int levels, int end) {
        Object[] parts = levels == 0 || thing instanceof Enum ? PuzzlesValues.NO_PARTS : PuzzlesValues.parts(thing);
        if (parts.length == 0) DRAFT[length++] = PuzzlesValues.number(thing);
        for (int i = 0; i < parts.length && length < end; i++) flatten(parts[i], levels - 1, end);
    }

    /** Puts a cell's numbers and closes it, unless it has as many as a board. */
    private static boolean putCell(Object cell) {
        int start = length;
        flatten(cell, LEVELS, start + 16);
        if (length == start + 16) return false;
        length = Math.min(length, start + FIELDS);
        if (first == NULL) first = DRAFT[start];
        for (int i = start; i < length; i++) isVaried |= DRAFT[i] != first;
        DRAFT[length++] = CLOSE;
        return true;
    }

    /** The rows are `width` cells each of a flat list or, with no width, lists of their own. */
    private static boolean putRows(Object[] list, int width) {
        int longRows = 0, rows = width == 0 ? list.length : list.length / width;
        for (int row = 0; row < rows && row < ROWS; row++) {
            Object[] cells = width > 0 ? list : PuzzlesValues.isList(list[row]) ? PuzzlesValues.parts(list[row]) : PuzzlesValues.NO_PARTS;
            int columns = width > 0 ? width : cells.length;
            if (columns >= 4) longRows++;
            DRAFT[length++] = OPEN;
            for (int column = 0; column < columns && column < COLUMNS; column++) {
                DRAFT[length++] = OPEN;
                if (!putCell(cells[row * width + column])) return false;
            }
            DRAFT[length++] = CLOSE;
        }
        return longRows >= 4;
    }

    private static boolean putEntries(Object[] table, boolean hasKeys) {
        for (int i = 0; i < table.length && i < ENTRIES; i++) {
            DRAFT[length++] = OPEN;
            if (!hasKeys) DRAFT[length++] = i;
            if (!putCell(table[i])) return false;
        }
        return true;
    }

    /** Closes the list that opens at `start`, or takes back all that it holds. */
    private static boolean close(int start, boolean isKept) {
        DRAFT[start] = isKept ? OPEN : NULL;
        if (isKept) DRAFT[length++] = CLOSE;
        else length = start + 1;
        return isKept;
    }

    static void note(Object thing, Object[] parts, String name) {
        int size = parts.length, width = size == 16 ? 4 : size == 25 ? 5 : size == 32 ? 8 : size == 36 ? 6 : 0;
        length = 1;
        first = NULL;
        isVaried = false;
        boolean isGrid = close(0, PuzzlesValues.isList(thing) && width > 0 && putRows(parts, width))
            || close(0, PuzzlesValues.isList(thing) && putRows(parts, 0));
        DRAFT[length++] = THEN_ENTRIES;
        boolean mayBeTable = size >= SHORTEST_TABLE || TABLES.contains(name);
        boolean isTable = close(length++, mayBeTable && putEntries(parts, PuzzlesValues.isMap(thing)));
        Seen seen = SEEN.get(thing);
        if (!isGrid && !isTable || seen == null && !isVaried) return;

        long hash = 0xCBF29CE484222325L;
        for (int i = 0; i < length; i++) hash = (hash ^ DRAFT[i]) * 0x100000001B3L;
        if (seen == null) {
            SEEN.put(thing, seen = new Seen());
            seen.id = SEEN.size();
        } else if (seen.hash == hash) {
            return;
        }
        seen.hash = hash;
        if (isTable) TABLES.add(name);
        send(seen.id, name);
    }

    private static void send(int id, String name) {
        StringBuilder text = new StringBuilder("{\"id\":").append(id);
        text.append(",\"name\":\"").append(name).append("\",\"line\":").append(line);
        text.append(",\"depth\":").append(depth).append(",\"rows\":");
        for (int i = 0; i < length; i++) {
            int mark = DRAFT[i], before = i == 0 ? OPEN : DRAFT[i - 1];
            if (mark != CLOSE && before != OPEN && before != THEN_ENTRIES) text.append(',');
            if (mark < OPEN) text.append(mark);
            else text.append(mark == OPEN ? "[" : mark == CLOSE ? "]" : mark == NULL ? "null" : "\"entries\":");
        }
        write(text.append('}').toString());
        count++;
    }
}

package puzzles_support;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/** Leads the files that a solution opens to its working folder, as `source::opened` describes. */
public final class Opened {
    private static final List<String> WRITTEN = new ArrayList<>();

    /** A use is `r` or `w`, or empty for a mere look at whether the file is there. */
    public static synchronized String path(String use, String path) {
        String plain = path.replace('\\', '/');
        if (plain.equals("/dev/stdin")) return ".puzzles-stdin";
        if (plain.startsWith("/dev/") || plain.startsWith("/proc/")) return path;
        if (!use.isEmpty() && !WRITTEN.contains(plain)) {
            try (OutputStream log = new FileOutputStream(".puzzles-log", true)) {
                log.write(use.concat(" ").concat(path).concat("\n").getBytes("UTF-8"));
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
            if (use.equals("w")) WRITTEN.add(plain);
        }
        int number = WRITTEN.indexOf(plain);
        return number < 0 ? ".puzzles-input" : ".puzzles-written-".concat(String.valueOf(number));
    }

    /** For a place where a string is a path. */
    public static <T> T path(String use, T thing) {
        return file(use, thing);
    }

    /** For a place where a string is no path. Only a `File` or a `Path` is changed. */
    @SuppressWarnings("unchecked")
    public static <T> T file(String use, T thing) {
        if (thing instanceof File) return (T) new File(path(use, thing.toString()));
        if (thing instanceof Path) return (T) Paths.get(path(use, thing.toString()));
        return thing;
    }
}

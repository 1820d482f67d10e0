// Leads the files that a solution opens to its working folder, as `source::opened` describes.
// It is C and C++ alike, and compiled apart, out of reach of the solution's macros.
#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <string.h>

enum { MOST_WRITTEN = 64, LONGEST_PATH = 1024, MOST_FLUSHES = 100000 };

static int is_device(const char *path) {
    return !strncmp(path, "/dev/", 5) || !strncmp(path, "/proc/", 6) || !strcmp(path, "nul") ||
           !strcmp(path, "NUL");
}

static void note(char use, const char *path) {
    FILE *file = fopen(".puzzles-log", "ab");
    if (!file) return;
    fprintf(file, "%c %s\n", use, path);
    fclose(file);
}

const char *puzzles_place(const char *path, const char *mode) {
    static char written[MOST_WRITTEN][LONGEST_PATH], place[32];
    static int count;
    int number = 0;
    if (path && !strcmp(path, "/dev/stdin")) {
        note('r', path);
        return ".puzzles-stdin";
    }
    if (!path || is_device(path)) return path;
    while (number < count && strncmp(written[number], path, LONGEST_PATH - 1)) number++;
    if (number == count && mode[0] == 'r') {
        note('r', path);
        return ".puzzles-input";
    }
    if (number == count && count < MOST_WRITTEN) {
        note('w', path);
        strncpy(written[count++], path, LONGEST_PATH - 1);
    }
    snprintf(place, sizeof place, ".puzzles-written-%d", number);
    return place;
}

// A terminal shows each line at once. A flood is not worth a system call for each.
int puzzles_line_printed(int result) {
    static int flushes;
    if (flushes < MOST_FLUSHES) flushes++, fflush(stdout);
    return result;
}

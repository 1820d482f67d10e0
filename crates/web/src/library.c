// What a judge's C library has, and the one here lacks. It is C and C++ alike.
#ifdef __cplusplus
extern "C" {
#endif
int __main_argc_argv(int count, char **arguments);

// The library's own entry links without a `main`, and crashes. This one is refused, and it gives
// way to the entry that Clang makes of a `main` with no parameters.
__attribute__((weak)) int __main_void(void) {
    static char name[] = "program", *arguments[] = {name, 0};
    return __main_argc_argv(1, arguments);
}

// There is no shell, so a command fails, as `cls` does on a judge.
__attribute__((weak)) int system(const char *command) { return command ? -1 : 0; }
#ifdef __cplusplus
}
#endif

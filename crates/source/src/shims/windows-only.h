// Stands in for what only Microsoft's library has, and for what a project's pch.h usually includes.
#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
#include <iostream>
#endif

#ifdef _WIN32
#include <conio.h>
#include <tchar.h>
#else
#include <stdarg.h>

// Reads from `text`, or else from `file`. A size follows each target of %s, %c and %[, and is dropped.
static inline int puzzles_scan(FILE *file, const char *text, const char *format, ...) {
    void *to[32] = {0};
    int count = 0;
    va_list arguments;
    va_start(arguments, format);
    for (const char *at = format; *at && count < 32;) {
        if (*at++ != '%') continue;
        int is_stored = *at != '*' && *at != '%';
        while (*at == '*' || *at == 'l' || *at == 'h' || (*at >= '0' && *at <= '9')) at++;
        if (is_stored) to[count++] = va_arg(arguments, void *);
        if (is_stored && (*at == 's' || *at == 'c' || *at == '[')) (void)va_arg(arguments, unsigned);
        if (*at == '[') while (*at && *at != ']') at++;
        if (*at) at++;
    }
    va_end(arguments);
#define PUZZLES_8(n) to[n], to[n + 1], to[n + 2], to[n + 3], to[n + 4], to[n + 5], to[n + 6], to[n + 7]
#define PUZZLES_32 PUZZLES_8(0), PUZZLES_8(8), PUZZLES_8(16), PUZZLES_8(24)
    return text ? sscanf(text, format, PUZZLES_32) : fscanf(file, format, PUZZLES_32);
}
static inline int fopen_s(FILE **file, const char *path, const char *mode) {
    return !(*file = fopen(path, mode));
}
static inline int freopen_s(FILE **file, const char *path, const char *mode, FILE *stream) {
    return !(*file = freopen(path, mode, stream));
}

#define scanf_s(...) puzzles_scan(stdin, 0, __VA_ARGS__)
#define sscanf_s(text, ...) puzzles_scan(0, text, __VA_ARGS__)
#define fscanf_s(file, ...) puzzles_scan(file, 0, __VA_ARGS__)
#define printf_s printf
#define memcpy_s(to, room, from, size) (!memcpy(to, from, size))
#define __int64 long long
#define _countof(array) (sizeof(array) / sizeof *(array))
#define _tmain main
#define _TCHAR char
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define Sleep(milliseconds) ((void)0)
#endif

// These would wait for a key.
#define _getch() 0
#define getch() 0

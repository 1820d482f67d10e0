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
#define scanf_s scanf
#define sscanf_s sscanf
#define fscanf_s fscanf
#define printf_s printf
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))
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

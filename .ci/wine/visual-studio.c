// Stands in for Visual Studio, which cannot be had here. What it does depends on its own name.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

int main(int count, char **arguments) {
    if (strstr(arguments[0], "vswhere")) {
        puts("installationName: VisualStudio/17.0.0\ninstallationPath: C:\\VS\n"
             "installationVersion: 17.0.0.0");
        return 0;
    }
    if (strstr(arguments[0], "program")) return puts("190") < 0;
    // Like the real `cl`, it finds no header without the developer prompt's variables.
    if (!getenv("INCLUDE") || !getenv("LIB")) return 2;
    return count > 1 && !CopyFileA(arguments[0], "program.exe", FALSE);
}

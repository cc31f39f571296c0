/* What every C or C++ file gets: Visual C++'s own names for standard things. */
#pragma once
#define scanf_s scanf
#define printf_s printf

#ifdef __linux__
#include <stdio_ext.h>
#define TTT_DISCARD_INPUT __fpurge(stdin)
#else
#define TTT_DISCARD_INPUT fpurge(stdin)
#endif

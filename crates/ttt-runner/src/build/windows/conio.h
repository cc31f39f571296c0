/* Stands in for <conio.h>, as far as beginners use it. */
#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>

/* Reads one key without waiting for Enter, and without showing it. */
static inline int getch(void) {
    /* A stream reads the key, because the other names in <unistd.h> could clash with a student's. */
    static FILE *keyboard;
    if (!keyboard) setbuf(keyboard = fdopen(0, "r"), NULL);
    struct termios usual, raw;
    tcgetattr(0, &usual);
    raw = usual;
    raw.c_lflag &= ~(ICANON | ECHO);
    fflush(stdout);
    tcsetattr(0, TCSANOW, &raw);
    int key = fgetc(keyboard);
    tcsetattr(0, TCSANOW, &usual);
    return key;
}

static inline int getche(void) { return putchar(getch()); }
static inline void clrscr(void) { fputs("\033[H\033[2J", stdout); }
#define _getch getch
#define _getche getche

/* Stands in for <conio.h>, as far as beginners use it. */
#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

/* Reads one key without waiting for Enter, and without showing it. */
static inline int getch(void) {
    struct termios usual, raw;
    tcgetattr(0, &usual);
    raw = usual;
    raw.c_lflag &= ~(ICANON | ECHO);
    fflush(stdout);
    tcsetattr(0, TCSANOW, &raw);
    unsigned char key = 0;
    int got = (int)read(0, &key, 1);
    tcsetattr(0, TCSANOW, &usual);
    return got == 1 ? key : EOF;
}

static inline int getche(void) { return putchar(getch()); }
static inline void clrscr(void) { fputs("\033[H\033[2J", stdout); }
#define _getch getch
#define _getche getche

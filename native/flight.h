/* A shell's way from where it starts to where it lands. */
#ifndef FLIGHT_H
#define FLIGHT_H

#include "shell.h"

/* The values of scorch_match.flight_mode */
typedef enum {
    FLIGHT_REAL,
    FLIGHT_PREVIEW, /* Lazy Darwin's: seen, but quick and harmless */
    FLIGHT_TRIAL,   /* a computer's: unseen too */
} FlightMode;

/* These return where the flight ended, and leave what it hit in the shell. */

/* From the shell's position, with its force. */
Point flight_run(Match *m, uint8_t angle);

/* The same, but quick and leaving a trail. */
Point flight_run_bomblet(Match *m, uint8_t angle);

/* The mover's shot, from the muzzle that was drawn last. */
Point flight_shoot(Match *m);

#endif

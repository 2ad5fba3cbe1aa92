/* A shell's way from where it starts to where it lands. */
#ifndef ENGINE_FLIGHT_H
#define ENGINE_FLIGHT_H

#include "engine/shell.h"

/* The values of scorch_field.flight_mode */
typedef enum {
    FLIGHT_REAL,
    FLIGHT_PREVIEW, /* Lazy Darwin's: seen, but quick and harmless */
    FLIGHT_TRIAL,   /* a computer's: unseen too */
} FlightMode;

/* These return where the flight ended, and leave what it hit in the shell. */

/* From the shell's position, with its force. */
Point flight_run(Field *f, uint8_t angle);

/* The same, but quick and leaving a trail. */
Point flight_run_bomblet(Field *f, uint8_t angle);

/* The field's load, from its muzzle. */
Point flight_shoot(Field *f);

#endif

/*
 * The engine's state, and what it shows. The classic game and the modes both hold a scorch_field.
 *
 * A field is the playfield, which is both picture and terrain, with the table of its heights, the
 * shell, a stream of random numbers and a clock. It knows no tank and no turn. The caller owns it,
 * and between calls it holds no pointer, so a copy is a saved field. The core has no globals,
 * allocation, I/O or floats, and separate fields may run on separate threads.
 *
 * The core never waits. A virtual clock charges each step what it costs the 6502, and a caller who
 * passes a timeline gets every change to the screen and every sound, in order, stamped with its
 * frame. A timeline may always be NULL, which makes no difference to the result. A call that does
 * not return SCORCH_OK leaves the state as it was.
 *
 * Callers may read every member and must write none. x runs to the right and y downwards. Text is
 * in Atari screen codes, where 0 is a space. Labels in comments, such as `SoilDown`, name the
 * routine or variable of the original that is mirrored.
 *
 * cffi reads the public headers with their preprocessor lines removed, so constants are enums.
 */
#ifndef ENGINE_STATE_H
#define ENGINE_STATE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SCORCH_WIDTH = 320,
    SCORCH_HEIGHT = 200,
    SCORCH_ROW_BYTES = 40,
    SCORCH_PLAYFIELD_BYTES = 8080, /* drawing spills into two rows that are never shown */
    SCORCH_STATUS_BYTES = 120,
    SCORCH_TINTS = 6,
    SCORCH_CAPTIONS = 12,
    SCORCH_STENCILS = 24,
    SCORCH_LINES = 119, /* 55 taunts, 62 last words, 2 for the Hovercraft */
    SCORCH_MAX_LINE_LENGTH = 63,
    SCORCH_ROUGHNESSES = 5 /* of generated hills */
};

typedef enum {
    SCORCH_OK,
    SCORCH_REFUSED,      /* an argument is out of range, or the command is not allowed now */
    SCORCH_TIMELINE_FULL /* call again with room for `count` events */
} scorch_status;

/* ---- Content ---- */

/* 8x8, top row first. Drawing clears what `keep` leaves out, then adds `ink`. */
typedef struct {
    uint8_t ink[8], keep[8];
} scorch_stencil;

typedef struct {
    uint8_t length;
    uint8_t text[SCORCH_MAX_LINE_LENGTH];
} scorch_line;

/* Whatever is drawn can become soil, so this much of the content is an input of the rules. */
typedef struct {
    scorch_stencil stencils[SCORCH_STENCILS];
    uint8_t small_font[4][32]; /* 64 glyphs of 4x4 side by side, bottom row first; 0 is ink */
    scorch_line lines[SCORCH_LINES];
} scorch_art;

/* ---- The screen, and the timeline of changes to it ---- */

/* A line of small text that is on the playfield now, for views that set it in another font. */
typedef struct {
    uint8_t x_low, x_high, y; /* its lower left corner */
    scorch_line line;         /* of length 0 in a free slot */
} scorch_caption;

/* All that the battle picture is made from. Bytes only: a timeline addresses it by offset. */
typedef struct {
    uint8_t playfield[SCORCH_PLAYFIELD_BYTES]; /* leftmost pixel in the top bit; 1 is sky */
    uint8_t status[SCORCH_STATUS_BYTES];       /* three lines of 40 */
    uint8_t tint_x[SCORCH_TINTS];              /* a tank's sprite, in colour clocks; 0 hides it */
    uint8_t tint_y[SCORCH_TINTS];              /* the lowest of its three scanlines; 0 for none */
    uint8_t panel_end;    /* the scanline below the results table's backdrop; 0 for none */
    uint8_t lit;          /* 0 while the display is off */
    uint8_t border;       /* COLBAKS */
    uint8_t status_paper; /* COLOR2 */
    uint8_t status_ink;   /* COLOR1 */
    uint8_t flashing;     /* 1 during `BFGblink` */
    uint8_t meteors;      /* 1 while a meteor may start */
    scorch_caption captions[SCORCH_CAPTIONS];
} scorch_screen;

typedef enum {
    SCORCH_EVENT_SCREEN, /* the byte at `offset` of scorch_screen becomes `value` */
    SCORCH_EVENT_EFFECT, /* sound effect `value` starts; the last of a frame wins */
    SCORCH_EVENT_TUNE    /* the music jumps to song line `value` */
} scorch_event_kind;

typedef struct {
    uint32_t frame;
    uint16_t offset;
    uint8_t value;
    uint8_t kind;
} scorch_event;

typedef struct {
    scorch_event *events;
    uint32_t capacity;
    uint32_t count; /* set by each call, to the room that it needed even if there was less */
} scorch_timeline;

/* ---- State ---- */

typedef struct {
    int16_t x, y;
} scorch_point;

typedef enum {
    SCORCH_WALLS_NONE,
    SCORCH_WALLS_WRAP, /* a shell that leaves by one side comes back by the other */
    SCORCH_WALLS_BUMP, /* it bounces off the sides */
    SCORCH_WALLS_BOXY  /* and off the top */
} scorch_walls;

typedef struct {
    int16_t wind;    /* to the right, in 16ths of what the status line shows */
    uint8_t gravity; /* in 256ths of a pixel a step, each step */
    uint8_t walls;
    uint8_t delay;  /* between a shell's steps, in pairs of scanlines */
    bool fast_soil; /* soil drops a strip at a time, instead of trickling */
} scorch_conditions;

/* What is in the gun. */
typedef struct {
    uint16_t force, size;
    uint8_t weapon;
    uint8_t angle;  /* 0 is right, 90 is up */
    bool downwards; /* the angle is below the horizon */
} scorch_load;

/* The last shell's motion outlives it: later shots pick up what they do not set. */
typedef struct {
    uint32_t x, y, vx, vy; /* two's complement, 16.16; vy is upwards */
    uint16_t force;
    uint8_t angle;        /* `LeapFrogAngle` */
    uint16_t hit;         /* `HitFlag`: 0 nothing, 65535 ground, else the actor's number + 1 */
    uint8_t wall_touches; /* `FunkyWallFlag` */
    bool leftwards;       /* `goleft` */
    bool weightless;      /* `LaserFlag` */
} scorch_shell;

/* A byte of the playfield that a shell's dot covers. */
typedef struct {
    uint16_t offset;
    uint8_t covered;
} scorch_dot;

/* What a call lends to the field while it runs. It is all zero between calls. */
typedef struct {
    scorch_timeline *timeline;
    const struct scorch_cast *cast;
    void *actors;
    uint32_t search_cost; /* the cycles that it takes to look for an actor at one pixel */
} scorch_call;

typedef struct {
    scorch_screen screen;
    scorch_art art;
    scorch_call call;
    uint64_t random_state, draws;
    uint64_t cycles; /* the virtual clock */

    uint8_t ground[SCORCH_WIDTH + 1];     /* `mountaintable`: y of each column's top */
    uint8_t soil_front[SCORCH_WIDTH + 1]; /* `mountaintable2`: how far slow soil has looked */
    uint16_t soil_left, soil_right;       /* the columns that will settle */

    scorch_conditions conditions;
    scorch_load load;
    scorch_point muzzle; /* where a shot leaves from */
    scorch_shell shell;
    scorch_dot dots[5];
    uint8_t flight_mode; /* `TestFlightFlag` */
    uint8_t spoken_line;
    bool debug; /* trial flights and measuring lines are drawn */
} scorch_field;

/* PAL frames since the field was started, by the virtual clock. */
uint32_t scorch_field_frame(const scorch_field *field);

#endif

/*
 * The engine's calls for modes: data in, data out. docs/engine.md is the guide.
 *
 *     scorch_field field;
 *     scorch_field_start(&field, seed, &art);
 *     scorch_field_generate(&field, 2, NULL, 0, NULL);
 *     scorch_outcome outcome = {.touches = room};
 *     scorch_field_resolve(&field, &shot, boxes, box_count, &outcome, NULL);
 *
 * A mode keeps its own actors, and shows them to each shot as a list of boxes. The shot flies, goes
 * off and lets the soil settle, by the same code as in the classic game. It changes no box and ends
 * no turn: the outcome says what it did where, and which boxes that touched.
 *
 * A shot depends on nothing but its arguments, the terrain and the field's random numbers.
 *
 * engine/state.h describes the field and timelines. Every call checks its arguments against the
 * limits given here, and returns SCORCH_REFUSED if one is outside them.
 */
#ifndef ENGINE_SCORCH_ENGINE_H
#define ENGINE_SCORCH_ENGINE_H

#include "engine/state.h"
#include "engine/weapon_kinds.h"

enum {
    SCORCH_MAX_BOXES = 1000,
    SCORCH_BOX_REACH = 1000, /* the greatest width, height, x and y of a box, either way */
    SCORCH_MAX_MARKS = 12,   /* of a Funky Bomb whose six parts all hit boxes */
    SCORCH_MAX_ANGLE = 180,
    SCORCH_MAX_FORCE = 1000,
    SCORCH_MAX_WIND = 1584, /* 99 on the status line */
    SCORCH_MIN_GRAVITY = 5,
    SCORCH_MAX_GRAVITY = 100,
    SCORCH_MAX_WAIT = 30000
};

/* An actor. It may lie partly or wholly off the screen. */
typedef struct {
    int16_t x, y; /* of the upper left corner */
    int16_t width, height;
    bool solid; /* it stops shells, rollers and beams; all else touches it either way */
} scorch_box;

typedef enum {
    SCORCH_FIRED,   /* it flies from the origin, unless it is a Stomp */
    SCORCH_SET_OFF, /* it goes off at the origin */
    SCORCH_TRACED   /* it flies unseen and does not go off; the field is left as it was */
} scorch_delivery;

typedef struct {
    scorch_point origin; /* on the screen */
    int16_t angle;       /* 0 is right, 90 is up, and -90 is down */
    uint16_t force;
    uint8_t weapon; /* any but GIFT */
    uint16_t size;  /* within scorch_weapon_sizes */
    uint8_t delivery;
    scorch_conditions conditions; /* with a delay of at least 1 */
} scorch_shot;

/* How a shot's first flight ended. */
typedef enum {
    SCORCH_ENDING_LOST, /* it left the field */
    SCORCH_ENDING_GROUND,
    SCORCH_ENDING_BOX,
    SCORCH_ENDING_SPLIT,    /* a MIRV reached its apex */
    SCORCH_ENDING_NO_FLIGHT /* it went off at its origin */
} scorch_ending;

typedef enum {
    SCORCH_MARK_HIT,   /* a shell or a warhead meets a box; its size is 0 */
    SCORCH_MARK_BLAST, /* its size is the radius */
    SCORCH_MARK_BURN,  /* its size is how far the flames reach to each side */
    SCORCH_MARK_BEAM,  /* from the origin to its place; its size is 0 */
    SCORCH_MARK_PUSH   /* its size is how far it reaches to each side */
} scorch_mark_kind;

/* Something that a shot did, and that can matter to an actor. */
typedef struct {
    uint8_t kind;
    scorch_point at;
    uint16_t size;
    uint32_t frame;
    uint16_t touch_count; /* its touches follow those of the mark before it */
} scorch_mark;

typedef struct {
    uint16_t box;
    int16_t distance; /* from the mark to the box's nearest pixel, or column for a burn or push */
    int16_t amount;   /* damage, on the classic game's scale; for a push, pixels to the right */
} scorch_touch;

typedef struct {
    scorch_touch *touches; /* the caller's, with room for SCORCH_MAX_MARKS to each box */
    uint16_t touch_count;
    uint8_t ending;
    scorch_point impact;
    uint16_t box; /* if the ending is one */
    uint16_t reshaped_start,
        reshaped_end; /* no height has changed before the one or from the other */
    uint8_t mark_count;
    scorch_mark marks[SCORCH_MAX_MARKS];
} scorch_outcome;

/* What is on the screen around the playfield. Colours are the Atari's. */
typedef struct {
    uint8_t status[SCORCH_STATUS_BYTES];
    uint8_t status_paper, status_ink, border;
} scorch_surround;

/* A field that is bare and lit. */
scorch_status scorch_field_start(scorch_field *field, uint64_t seed, const scorch_art *art);

/* `heights` holds the y of each column's top, up to SCORCH_HEIGHT for a bare one. */
scorch_status scorch_field_lay_out(scorch_field *field, const uint8_t *heights,
                                   scorch_timeline *timeline);

/* The original's hills, with a level ledge 8 columns wide from each x in `ledges`. */
scorch_status scorch_field_generate(scorch_field *field, int roughness, const int *ledges,
                                    int ledge_count, scorch_timeline *timeline);

scorch_status scorch_field_resolve(scorch_field *field, const scorch_shot *shot,
                                   const scorch_box *boxes, int box_count, scorch_outcome *outcome,
                                   scorch_timeline *timeline);

scorch_status scorch_field_show(scorch_field *field, const scorch_surround *surround,
                                scorch_timeline *timeline);

/* Moves the clock on by exactly so many frames. */
scorch_status scorch_field_wait(scorch_field *field, int frames);

#endif

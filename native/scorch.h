/*
 * The rules of Scorch 1.57 as a pure step function. This header is the whole API.
 *
 *     scorch_match match;
 *     scorch_start(&match, &setup, &art);
 *     while (match.phase != SCORCH_PHASE_GAME_OVER)
 *         scorch_apply(&match, SCORCH_CONTINUE, 0, NULL);
 *
 * The caller owns a scorch_match. It holds no pointers, so a copy is a saved game. The core has no
 * globals, allocation, I/O or floats, and separate matches may run on separate threads.
 *
 * A call applies one command and runs until the next decision or turn; `phase` says which. The core
 * never waits. A virtual clock charges each step what it costs the 6502, and a caller who passes a
 * timeline gets every change to the screen and every sound, in order, stamped with its frame.
 *
 * Callers may read every field and must write none. Labels in comments, such as `TankFalls`, name
 * the routine or variable of the original that is mirrored.
 *
 * cffi reads this file with its preprocessor lines removed, so constants are enums.
 */
#ifndef SCORCH_H
#define SCORCH_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SCORCH_WIDTH = 320,
    SCORCH_HEIGHT = 200,
    SCORCH_ROW_BYTES = 40,
    SCORCH_PLAYFIELD_BYTES = 8080, /* drawing spills into two rows that are never shown */
    SCORCH_STATUS_BYTES = 120,
    SCORCH_MAX_PLAYERS = 6,
    SCORCH_SIDES = 8, /* the players, then the two teams */
    SCORCH_NAME_LENGTH = 8,
    SCORCH_CHOICES = 5, /* in each row of the options screen */
    SCORCH_WEAPONS = 32,
    SCORCH_ITEMS = 48, /* the weapons, then the defences */
    SCORCH_MAX_STOCK = 99,
    SCORCH_USUAL_STOCK = 255, /* in a setup: whatever the game hands out */
    SCORCH_CAPTIONS = 12,
    SCORCH_STENCILS = 24,
    SCORCH_LINES = 119, /* 55 taunts, 62 last words, 2 for the Hovercraft */
    SCORCH_MAX_LINE_LENGTH = 63
};

/* ---- Inputs. All text is in Atari screen codes, where 0 is a space. ---- */

typedef enum {
    SCORCH_HUMAN,
    SCORCH_MORON,
    SCORCH_SHOOTER,
    SCORCH_POOLSHARK,
    SCORCH_TOSSER,
    SCORCH_CHOOSER,
    SCORCH_SPOILER,
    SCORCH_CYBORG,
    SCORCH_UNKNOWN
} scorch_level;

/* The first eight are columns of the options screen, 0-4. The rest are its toggles, 0 or 1. */
typedef struct {
    uint8_t cash, gravity, wind, rounds, missiles, seppuku, mountain, walls;
    uint8_t teams, wind_each_turn, fast_soil, random_mountains, black_hole;
} scorch_options;

typedef struct {
    uint8_t level;
    uint8_t shape;                    /* 0-2; computers get a fourth */
    uint8_t port;                     /* joystick, 0-3 */
    uint8_t name[SCORCH_NAME_LENGTH]; /* blank for the default */
    uint8_t stock[SCORCH_ITEMS];
} scorch_player;

typedef struct {
    uint64_t seed;
    scorch_options options;
    uint8_t player_count;
    scorch_player players[SCORCH_MAX_PLAYERS];
} scorch_setup;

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

/* Replays store these numbers: add to the end only. */
typedef enum {
    SCORCH_CONTINUE,
    SCORCH_ANGLE_LEFT,
    SCORCH_ANGLE_RIGHT,
    SCORCH_ANGLE_LEFT_FAST,
    SCORCH_ANGLE_RIGHT_FAST,
    SCORCH_FORCE_UP,
    SCORCH_FORCE_DOWN,
    SCORCH_FORCE_UP_FAST,
    SCORCH_FORCE_DOWN_FAST,
    SCORCH_NEXT_WEAPON,
    SCORCH_PREVIOUS_WEAPON,
    SCORCH_OPEN_INVENTORY,
    SCORCH_TOGGLE_DEBUG,
    SCORCH_FIRE,
    SCORCH_BUY,      /* takes an item that the player can afford */
    SCORCH_ACTIVATE, /* takes an item that the player owns, and closes the list */
    SCORCH_LEAVE,    /* closes a list, stops spying, or answers "no" */
    SCORCH_SPY_NEXT,
    SCORCH_HOVER_LEFT,
    SCORCH_HOVER_RIGHT,
    SCORCH_LAND,
    SCORCH_ASK_QUIT,
    SCORCH_END_GAME, /* allowed in every phase but the last */
    SCORCH_TAKE_SEAT /* a person replaces the computer whose turn is about to begin */
} scorch_action;

/* Where a match has stopped, and the commands that move it on. */
typedef enum {
    SCORCH_PHASE_READY,     /* CONTINUE */
    SCORCH_PHASE_SHOP,      /* BUY, LEAVE */
    SCORCH_PHASE_EQUIP,     /* the inventory after the shop: ACTIVATE, LEAVE */
    SCORCH_PHASE_TURN,      /* a turn is about to begin: CONTINUE, TAKE_SEAT */
    SCORCH_PHASE_AIM,       /* ANGLE_LEFT to FIRE, ASK_QUIT */
    SCORCH_PHASE_INVENTORY, /* ACTIVATE, LEAVE */
    SCORCH_PHASE_SPY,       /* SPY_NEXT, LEAVE */
    SCORCH_PHASE_HOVER,     /* HOVER_LEFT, HOVER_RIGHT, LAND, ASK_QUIT */
    SCORCH_PHASE_CONFIRM,   /* the are-you-sure box is up: LEAVE */
    SCORCH_PHASE_ROUND_END, /* the money is paid: CONTINUE draws the table */
    SCORCH_PHASE_RESULTS,   /* CONTINUE, which holds the table up for 3 s if no human plays */
    SCORCH_PHASE_GAME_OVER
} scorch_phase;

/* ---- Outputs ---- */

/* A line of small text that is on the playfield now, for views that set it in another font. */
typedef struct {
    uint8_t x_low, x_high, y; /* its lower left corner */
    scorch_line line;         /* of length 0 in a free slot */
} scorch_caption;

/* All that the battle picture is made from. Bytes only: a timeline addresses it by offset. */
typedef struct {
    uint8_t playfield[SCORCH_PLAYFIELD_BYTES]; /* leftmost pixel in the top bit; 1 is sky */
    uint8_t status[SCORCH_STATUS_BYTES];       /* three lines of 40 */
    uint8_t tint_x[SCORCH_MAX_PLAYERS];        /* a tank's sprite, in colour clocks; 0 hides it */
    uint8_t tint_y[SCORCH_MAX_PLAYERS];        /* the lowest of its three scanlines; 0 for none */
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

typedef struct {
    int16_t x; /* of the lower left corner */
    uint8_t y;
    uint8_t angle; /* 0 is right, 90 is up */
    uint16_t force, max_force;
    uint8_t energy, shield;
    uint8_t weapon, defence; /* item numbers; defence 0 is none */
    uint8_t barrel_length, shape;
    bool standing;  /* `eXistenZ`: a tank with no energy stands until the shot has played out */
    bool unmourned; /* `LASTeXistenZ`: its death is still to be played */
    bool auto_defence;
    uint8_t last_angle; /* what a Shooter fired last */
    uint16_t last_force;
    uint16_t money, gain, loss; /* in tenths of what is shown */
    uint8_t stock[SCORCH_ITEMS];
} scorch_tank;

typedef struct {
    uint8_t name[SCORCH_NAME_LENGTH];
    uint8_t points, hits;
    uint16_t earned;
} scorch_side;

typedef struct {
    uint8_t points, hits;
    uint16_t earned;
} scorch_score;

/* The last shell's motion outlives it: later shots pick up what they do not set. */
typedef struct {
    uint32_t x, y, vx, vy; /* two's complement, 16.16; vy is upwards */
    uint16_t force;
    uint8_t angle;        /* `LeapFrogAngle` */
    uint8_t hit;          /* `HitFlag`: 0 nothing, 255 ground, else the tank's number + 1 */
    uint8_t wall_touches; /* `FunkyWallFlag` */
    bool leftwards;       /* `goleft` */
    bool weightless;      /* `LaserFlag` */
} scorch_shell;

/* A byte of the playfield that a shell's dot covers. */
typedef struct {
    uint16_t offset;
    uint8_t covered;
} scorch_dot;

typedef struct {
    scorch_screen screen;
    scorch_setup setup;
    scorch_art art;
    uint64_t random_state, draws;
    uint64_t cycles; /* the virtual clock */

    uint8_t phase, phase_before_confirm;
    uint8_t round;
    uint8_t mover; /* `TankNr`: who shops or moves, and is credited with damage */
    uint8_t spied;
    uint8_t order[SCORCH_SIDES]; /* of turns, which after a round is worst first */
    uint8_t order_position;
    uint8_t deaths, last_dead, shots_since_death;
    uint8_t walls, mountain; /* this round's, as option columns */
    int16_t wind;            /* 16 times what is shown */
    bool meteor_round, after_gift, debug;

    scorch_tank tanks[SCORCH_MAX_PLAYERS];
    scorch_side sides[SCORCH_SIDES];
    scorch_score ranked[SCORCH_SIDES];    /* each side's, as the last finished round left it */
    uint8_t ground[SCORCH_WIDTH + 1];     /* `mountaintable`: y of each column's top */
    uint8_t soil_front[SCORCH_WIDTH + 1]; /* `mountaintable2`: how far slow soil has looked */
    uint16_t soil_left, soil_right;       /* the columns that will settle */

    scorch_shell shell;
    scorch_dot dots[5];
    scorch_point impact; /* where the last shot's first flight ended; the rules do not read it */
    scorch_point muzzle; /* of the barrel that was drawn last */
    uint8_t spoken_line, hover_altitude;
    uint8_t flight_mode; /* `TestFlightFlag` */
    uint8_t aim_angle;   /* `NewAngle` */
    uint8_t pending_aid; /* Lazy Boy or Lazy Darwin, for whoever next leaves the inventory */
    bool pending_spy, may_aim_again, weapon_left;
} scorch_match;

/* ---- Calls ---- */

typedef enum {
    SCORCH_OK,
    SCORCH_REFUSED,      /* an argument is out of range, or the command is not allowed now */
    SCORCH_TIMELINE_FULL /* call again with room for `count` events */
} scorch_status;

/* A call that does not return SCORCH_OK leaves the match as it was. `timeline` may be NULL. */
scorch_status scorch_start(scorch_match *match, const scorch_setup *setup, const scorch_art *art);
scorch_status scorch_apply(scorch_match *match, int action, int item, scorch_timeline *timeline);
bool scorch_allows(const scorch_match *match, int action, int item);

/* PAL frames since the match was started, by the virtual clock. */
uint32_t scorch_frame(const scorch_match *match);

/* Pictures outside the rules that are drawn with the rules' brushes. They spoil the match, so
 * give them a copy. */
typedef enum {
    SCORCH_SCENE_TITLE,        /* the landscape on the options screen */
    SCORCH_SCENE_PARADE_START, /* the tanks that drift down the game-over screen */
    SCORCH_SCENE_PARADE_STEP,
    SCORCH_SCENE_METER_START, /* the barrels as a VU meter */
    SCORCH_SCENE_METER_STEP   /* `levels`: volume of channel 3, plus 16 times that of channel 4 */
} scorch_scene;

scorch_status scorch_draw_scene(scorch_match *match, int scene, uint8_t levels,
                                scorch_timeline *timeline);

typedef struct {
    char name[17];
    uint16_t price; /* in tenths of what is shown */
    uint8_t units;  /* in a pack */
    uint8_t symbol; /* its glyph in the text font */
    uint8_t energy; /* of a defence when it is activated */
} scorch_item;

extern const scorch_item scorch_items[SCORCH_ITEMS];

#endif

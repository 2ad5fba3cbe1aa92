/*
 * The rules of Scorch 1.57 as a pure step function. This header is the classic game's whole API.
 *
 *     scorch_game game;
 *     scorch_original_arsenal(&setup.arsenal);
 *     scorch_start(&game, &setup, &art);
 *     while (game.phase != SCORCH_PHASE_GAME_OVER)
 *         scorch_apply(&game, SCORCH_CONTINUE, 0, NULL);
 *
 * A scorch_game is a field of the engine, with tanks, turns and money. All that engine/state.h says
 * of a field holds for a game too: the caller owns it and only reads it, a copy is a saved game,
 * and a timeline tells what was seen and heard.
 *
 * A call applies one command and runs until the next decision or turn; `phase` says which.
 *
 * With the original's arsenal and a blank map, the game is the original's, bit for bit.
 */
#ifndef CLASSIC_SCORCH_H
#define CLASSIC_SCORCH_H

#include "engine/state.h"

enum {
    SCORCH_MAX_PLAYERS = 6,
    SCORCH_SIDES = 8, /* the players, then the two teams */
    SCORCH_NAME_LENGTH = 8,
    SCORCH_CHOICES = 5, /* in each row of the options screen */
    SCORCH_WEAPONS = 32,
    SCORCH_ITEMS = 48, /* the weapons, then the defences */
    SCORCH_MAX_STOCK = 99,
    SCORCH_USUAL_STOCK = 255, /* in a setup: whatever the game hands out */
    SCORCH_MAX_ENERGY = 99,
    SCORCH_MAP_TOP = 20,     /* the highest ground of a map, which leaves room for a tank's name */
    SCORCH_FIRST_PLACE = 2,  /* the least x of a tank */
    SCORCH_LAST_PLACE = 310, /* and the greatest */
    SCORCH_TANK_WIDTH = 8
};

/* ---- Inputs ---- */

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
    uint16_t price; /* in tenths of what is shown */
    uint16_t size;  /* of a weapon, as engine/weapon_kinds.h explains */
    uint8_t units;  /* in a pack */
    uint8_t energy; /* of a defence when it is activated */
} scorch_figures;

typedef struct {
    scorch_figures items[SCORCH_ITEMS];
} scorch_arsenal;

/* The same for every round. What a blank map leaves open is drawn at random, as in the original. */
typedef struct {
    uint8_t has_heights;
    uint8_t heights[SCORCH_WIDTH]; /* y of each column's top: SCORCH_MAP_TOP to SCORCH_HEIGHT */
    uint8_t place_count;           /* none, or at least one for each player */
    int16_t places[SCORCH_MAX_PLAYERS]; /* x of each seat's tank, a tank's width apart or more */
} scorch_map;

typedef struct {
    uint64_t seed;
    scorch_options options;
    uint8_t player_count;
    scorch_player players[SCORCH_MAX_PLAYERS];
    scorch_map map;
    scorch_arsenal arsenal;
} scorch_setup;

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

/* Where a game has stopped, and the commands that move it on. */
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

/* ---- State ---- */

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

typedef struct {
    scorch_field field; /* its muzzle is that of the barrel that was drawn last */
    scorch_setup setup;

    uint8_t phase, phase_before_confirm;
    uint8_t round;
    uint8_t mover; /* `TankNr`: who shops or moves, and is credited with damage */
    uint8_t spied;
    uint8_t joystick;            /* `JoystickNumber`: the port that is being read, from 0 */
    uint8_t order[SCORCH_SIDES]; /* of turns, which after a round is worst first */
    uint8_t order_position;
    uint8_t deaths, last_dead, shots_since_death;
    uint8_t mountain; /* this round's, as an option column */
    bool meteor_round, after_gift;

    scorch_tank tanks[SCORCH_MAX_PLAYERS];
    scorch_side sides[SCORCH_SIDES];
    scorch_score ranked[SCORCH_SIDES]; /* each side's, as the last finished round left it */

    /* The rules read neither of these. */
    scorch_point impact; /* where the last shot's first flight ended */
    uint8_t
        shown_energy[SCORCH_MAX_PLAYERS]; /* at each tank's last turn, or when it was spied on */

    uint8_t hover_altitude;
    uint8_t aim_angle;   /* `NewAngle` */
    uint8_t pending_aid; /* Lazy Boy or Lazy Darwin, for whoever next leaves the inventory */
    bool pending_spy, may_aim_again, weapon_left;
} scorch_game;

/* ---- Calls ---- */

/* A call that does not return SCORCH_OK leaves the game as it was. `timeline` may be NULL. */
scorch_status scorch_start(scorch_game *game, const scorch_setup *setup, const scorch_art *art);
scorch_status scorch_apply(scorch_game *game, int action, int item, scorch_timeline *timeline);
bool scorch_allows(const scorch_game *game, int action, int item);

/* Many commands in one call, with no timeline. Each returns how many it has applied. The first
 * takes pairs of an action and an item, and stops at one that is refused. The second continues for
 * as long as a turn is about to begin. */
int scorch_apply_all(scorch_game *game, const uint8_t *commands, int count);
int scorch_play_turns(scorch_game *game);

/* PAL frames since the game was started, by the virtual clock. */
uint32_t scorch_frame(const scorch_game *game);

/* Pictures outside the rules that are drawn with the rules' brushes. They spoil the game, so
 * give them a copy. */
typedef enum {
    SCORCH_SCENE_TITLE,        /* the landscape on the options screen */
    SCORCH_SCENE_PARADE_START, /* the tanks that drift down the game-over screen */
    SCORCH_SCENE_PARADE_STEP,
    SCORCH_SCENE_METER_START, /* the barrels as a VU meter */
    SCORCH_SCENE_METER_STEP   /* `levels`: volume of channel 3, plus 16 times that of channel 4 */
} scorch_scene;

scorch_status scorch_draw_scene(scorch_game *game, int scene, uint8_t levels,
                                scorch_timeline *timeline);

typedef struct {
    char name[17];
    uint16_t price; /* in tenths of what is shown */
    uint8_t units;  /* in a pack */
    uint8_t symbol; /* its glyph in the text font */
    uint8_t energy; /* of a defence when it is activated */
} scorch_item;

/* The original's. */
extern const scorch_item scorch_items[SCORCH_ITEMS];

void scorch_original_arsenal(scorch_arsenal *arsenal);

/* The least and the greatest figures that an arsenal may give to an item. */
void scorch_figure_limits(int item, scorch_figures *least, scorch_figures *most);

#endif

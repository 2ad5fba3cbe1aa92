#include "classic/hovercraft.h"

#include "classic/speech.h"
#include "classic/status.h"
#include "classic/tank.h"
#include "classic/tank_picture.h"
#include "engine/random.h"
#include "engine/soil.h"
#include "engine/terrain.h"
#include "engine/text.h"

enum { CEILING = 18, HEADROOM = 12, LOW_FUEL = 20, ANGLE_AHEAD = 18, ANGLE_BACK = 162 };

static void show_fuel_line(Game *g, int number, Ink ink) {
    const scorch_line *line = &g->field.art.lines[number];
    int x = (SCORCH_WIDTH - line->length * GLYPH_SIZE) / 2;
    text_draw(&g->field, line, x, (uint8_t)(g->hover_altitude - HEADROOM), ink);
}

/* `DrawTankRocketEngine` */
static void paint_rocket(Game *g, const Tank *tank, Ink ink) {
    for (int x = 2; x <= 6; x++)
        playfield_plot(&g->field, tank->x + x, tank->y + 2, ink);
    for (int x = 5; x >= 3; x--)
        playfield_plot(&g->field, tank->x + x, tank->y + 3, ink);
    playfield_plot(&g->field, tank->x + 4, tank->y + 4, ink);
}

/* `DrawTankEngine`. The original flickers these pixels for as long as it waits for a key, so their
 * random numbers are no part of the game. None of them outlasts the landing. */
static void paint_exhaust(Game *g, const Tank *tank, Ink ink) {
    for (int x = 0; x < TANK_WIDTH; x++)
        playfield_plot(&g->field, tank->x + x, tank->y + 1,
                       x == 0 || x == TANK_WIDTH - 1 ? SKY : ink);
}

static void hang_in_the_air(Game *g, const Tank *tank) {
    sound_effect(&g->field, EFFECT_HOVER);
    if (tank->shield == LOW_FUEL)
        show_fuel_line(g, LINE_LOW_FUEL, SOIL);
    paint_exhaust(g, tank, SOIL);
}

static void climb(Game *g, Tank *tank) {
    enum { IGNITION_HEIGHT = 5 };
    for (int climbed = 0; tank->y >= g->hover_altitude;) {
        tank_erase(g, tank);
        if (climbed >= IGNITION_HEIGHT)
            paint_rocket(g, tank, SKY);
        tank->y--;
        tank_draw(g, tank);
        if (++climbed >= IGNITION_HEIGHT)
            paint_rocket(g, tank, random_byte(&g->field) & 1 ? SOIL : SKY);
    }
    paint_rocket(g, tank, SKY);
}

void hovercraft_lift_off(Game *g) {
    Tank *tank = mover(g);
    int peak = terrain_peak(&g->field, 0, SCORCH_WIDTH - 1);
    int altitude = (peak < BOTTOM_ROW ? peak : BOTTOM_ROW) - HEADROOM;
    g->hover_altitude = (uint8_t)(altitude > CEILING ? altitude : CEILING);
    sound_effect(&g->field, EFFECT_THRUST);
    show_fuel_line(g, LINE_FULL_TANK, SOIL);
    climb(g, tank);
    show_fuel_line(g, LINE_FULL_TANK, SKY);

    g->field.soil_left = (uint16_t)(tank->x - 2);
    g->field.soil_right = (uint16_t)(tank->x + TANK_WIDTH + 2);
    soil_settle(&g->field);
    soil_clear_range(&g->field);
    hang_in_the_air(g, tank);
}

static void glide(Game *g, Tank *tank, int direction, bool blocked) {
    tank_erase(g, tank);
    if (blocked)
        sound_effect(&g->field, EFFECT_BUMP);
    else
        tank->x += direction;
    tank->angle = direction > 0 ? ANGLE_AHEAD : ANGLE_BACK;
    tank_draw(g, tank);
}

static void loosen_soil_under(Game *g, const Tank *tank) {
    soil_widen_range(&g->field, tank_centre_x(tank), TANK_WIDTH / 2);
}

bool hovercraft_move(Game *g, int direction) {
    Tank *tank = mover(g);
    if (tank->shield == 0)
        return false;
    tank->shield--;
    glide(g, tank, direction,
          direction > 0 ? tank->x >= RIGHTMOST_X - 2 : tank->x <= LEFTMOST_X + 2);
    status_show_figures(g, tank);
    clock_wait_frames(&g->field, 1);
    loosen_soil_under(g, tank);
    hang_in_the_air(g, tank);
    return true;
}

/* `CheckForTanksBelow` */
static bool above_a_tank(const Game *g, const Tank *flier) {
    enum { LEFT_MARGIN = 9, SPAN = 20 };
    for (const Tank *tank = g->tanks; tank < g->tanks + player_count(g); tank++) {
        int left = tank->x > LEFT_MARGIN ? tank->x - LEFT_MARGIN : 0;
        if (tank != flier && tank->standing && flier->x > left &&
            flier->x <= tank_span_end(tank, left, SPAN))
            return true;
    }
    return false;
}

/* Moves towards the middle until the ground below is free. The original would fly off the screen
 * if none were; the port lands at the edge. */
static void find_free_ground(Game *g, Tank *tank) {
    int direction = tank->x < SCORCH_WIDTH / 2 - TANK_WIDTH ? 1 : -1;
    while (above_a_tank(g, tank) && tank->x != (direction > 0 ? RIGHTMOST_X : LEFTMOST_X))
        glide(g, tank, direction, false);
}

/* Over a column that is full to the top, the original sinks on through its own memory. The port
 * stops on the bottom row. */
static void descend(Game *g, Tank *tank) {
    uint8_t floor = (uint8_t)(g->field.ground[tank_centre_x(tank)] - 1);
    tank_erase(g, tank);
    while (tank->y < floor && tank->y < BOTTOM_ROW) {
        tank_erase(g, tank);
        tank_paint_parachute(g, tank, SKY);
        tank->y++;
        tank_draw(g, tank);
        tank_paint_parachute(g, tank, SOIL);
        clock_wait_frames(&g->field, 1);
    }
    tank_paint_parachute(g, tank, SKY);
}

void hovercraft_land(Game *g) {
    Tank *tank = mover(g);
    show_fuel_line(g, LINE_LOW_FUEL, SKY);
    paint_exhaust(g, tank, SKY);
    find_free_ground(g, tank);
    sound_effect(&g->field, EFFECT_GLIDE);
    descend(g, tank);
    /* Only a flight at the ceiling can have cut through mountains on its way. */
    if (g->hover_altitude != CEILING)
        soil_clear_range(&g->field);
    loosen_soil_under(g, tank);
    soil_settle(&g->field);
    tank->defence = NO_DEFENCE;
}

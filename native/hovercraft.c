#include "hovercraft.h"

#include "random.h"
#include "soil.h"
#include "status.h"
#include "tank.h"
#include "tank_picture.h"
#include "terrain.h"
#include "text.h"

enum { CEILING = 18, HEADROOM = 12, LOW_FUEL = 20, ANGLE_AHEAD = 18, ANGLE_BACK = 162 };

static void show_fuel_line(Match *m, int number, Ink ink) {
    const scorch_line *line = &m->art.lines[number];
    int x = (SCORCH_WIDTH - line->length * GLYPH_SIZE) / 2;
    text_draw(m, line, x, (uint8_t)(m->hover_altitude - HEADROOM), ink);
}

/* `DrawTankRocketEngine` */
static void paint_rocket(Match *m, const Tank *tank, Ink ink) {
    for (int x = 2; x <= 6; x++)
        playfield_plot(m, tank->x + x, tank->y + 2, ink);
    for (int x = 5; x >= 3; x--)
        playfield_plot(m, tank->x + x, tank->y + 3, ink);
    playfield_plot(m, tank->x + 4, tank->y + 4, ink);
}

/* `DrawTankEngine`. The original flickers these pixels for as long as it waits for a key, so their
 * random numbers are no part of the match. None of them outlasts the landing. */
static void paint_exhaust(Match *m, const Tank *tank, Ink ink) {
    for (int x = 0; x < TANK_WIDTH; x++)
        playfield_plot(m, tank->x + x, tank->y + 1, x == 0 || x == TANK_WIDTH - 1 ? SKY : ink);
}

static void hang_in_the_air(Match *m, const Tank *tank) {
    sound_effect(m, EFFECT_HOVER);
    if (tank->shield == LOW_FUEL)
        show_fuel_line(m, LINE_LOW_FUEL, SOIL);
    paint_exhaust(m, tank, SOIL);
}

static void climb(Match *m, Tank *tank) {
    enum { IGNITION_HEIGHT = 5 };
    for (int climbed = 0; tank->y >= m->hover_altitude;) {
        tank_erase(m, tank);
        if (climbed >= IGNITION_HEIGHT)
            paint_rocket(m, tank, SKY);
        tank->y--;
        tank_draw(m, tank);
        if (++climbed >= IGNITION_HEIGHT)
            paint_rocket(m, tank, random_byte(m) & 1 ? SOIL : SKY);
    }
    paint_rocket(m, tank, SKY);
}

void hovercraft_lift_off(Match *m) {
    Tank *tank = mover(m);
    int peak = terrain_peak(m, 0, SCORCH_WIDTH - 1);
    int altitude = (peak < BOTTOM_ROW ? peak : BOTTOM_ROW) - HEADROOM;
    m->hover_altitude = (uint8_t)(altitude > CEILING ? altitude : CEILING);
    sound_effect(m, EFFECT_THRUST);
    show_fuel_line(m, LINE_FULL_TANK, SOIL);
    climb(m, tank);
    show_fuel_line(m, LINE_FULL_TANK, SKY);

    m->soil_left = (uint16_t)(tank->x - 2);
    m->soil_right = (uint16_t)(tank->x + TANK_WIDTH + 2);
    soil_settle(m);
    soil_clear_range(m);
    hang_in_the_air(m, tank);
}

static void glide(Match *m, Tank *tank, int direction, bool blocked) {
    tank_erase(m, tank);
    if (blocked)
        sound_effect(m, EFFECT_BUMP);
    else
        tank->x += direction;
    tank->angle = direction > 0 ? ANGLE_AHEAD : ANGLE_BACK;
    tank_draw(m, tank);
}

static void loosen_soil_under(Match *m, const Tank *tank) {
    soil_widen_range(m, tank_centre_x(tank), TANK_WIDTH / 2);
}

bool hovercraft_move(Match *m, int direction) {
    Tank *tank = mover(m);
    if (tank->shield == 0)
        return false;
    tank->shield--;
    glide(m, tank, direction,
          direction > 0 ? tank->x >= RIGHTMOST_X - 2 : tank->x <= LEFTMOST_X + 2);
    status_show_figures(m, tank);
    clock_wait_frames(m, 1);
    loosen_soil_under(m, tank);
    hang_in_the_air(m, tank);
    return true;
}

/* `CheckForTanksBelow` */
static bool above_a_tank(const Match *m, const Tank *flier) {
    enum { LEFT_MARGIN = 9, SPAN = 20 };
    for (const Tank *tank = m->tanks; tank < m->tanks + player_count(m); tank++) {
        int left = tank->x > LEFT_MARGIN ? tank->x - LEFT_MARGIN : 0;
        if (tank != flier && tank->standing && flier->x > left &&
            flier->x <= tank_span_end(tank, left, SPAN))
            return true;
    }
    return false;
}

/* Moves towards the middle until the ground below is free. The original would fly off the screen
 * if none were; the port lands at the edge. */
static void find_free_ground(Match *m, Tank *tank) {
    int direction = tank->x < SCORCH_WIDTH / 2 - TANK_WIDTH ? 1 : -1;
    while (above_a_tank(m, tank) && tank->x != (direction > 0 ? RIGHTMOST_X : LEFTMOST_X))
        glide(m, tank, direction, false);
}

/* Over a column that is full to the top, the original sinks on through its own memory. The port
 * stops on the bottom row. */
static void descend(Match *m, Tank *tank) {
    uint8_t floor = (uint8_t)(m->ground[tank_centre_x(tank)] - 1);
    tank_erase(m, tank);
    while (tank->y < floor && tank->y < BOTTOM_ROW) {
        tank_erase(m, tank);
        tank_paint_parachute(m, tank, SKY);
        tank->y++;
        tank_draw(m, tank);
        tank_paint_parachute(m, tank, SOIL);
        clock_wait_frames(m, 1);
    }
    tank_paint_parachute(m, tank, SKY);
}

void hovercraft_land(Match *m) {
    Tank *tank = mover(m);
    show_fuel_line(m, LINE_LOW_FUEL, SKY);
    paint_exhaust(m, tank, SKY);
    find_free_ground(m, tank);
    sound_effect(m, EFFECT_GLIDE);
    descend(m, tank);
    /* Only a flight at the ceiling can have cut through mountains on its way. */
    if (m->hover_altitude != CEILING)
        soil_clear_range(m);
    loosen_soil_under(m, tank);
    soil_settle(m);
    tank->defence = NO_DEFENCE;
}

#include "classic/landscape.h"

#include <stdlib.h>
#include <string.h>

#include "classic/tank.h"
#include "engine/random.h"
#include "engine/terrain.h"

static bool places_are_valid(const int16_t *places, int count) {
    for (int seat = 0; seat < count; seat++) {
        if (!within(places[seat], LEFTMOST_X, RIGHTMOST_X))
            return false;
        for (int other = 0; other < seat; other++)
            if (abs(places[seat] - places[other]) < TANK_WIDTH)
                return false;
    }
    return true;
}

bool map_is_valid(const scorch_map *map, int players) {
    for (int x = 0; map->has_heights && x < SCORCH_WIDTH; x++)
        if (!within(map->heights[x], SCORCH_MAP_TOP, SCORCH_HEIGHT))
            return false;
    return map->place_count == 0 || (within(map->place_count, players, SCORCH_MAX_PLAYERS) &&
                                     places_are_valid(map->places, map->place_count));
}

/* `placetanks`: evenly spaced in a random order, then each nudged. */
static void place_at_random(Game *g) {
    int players = player_count(g), spacing = SCORCH_WIDTH / (players + 1);
    for (int placed = 0; placed < players;) {
        Tank *tank = &g->tanks[random_masked_below(&g->field, 7, players)];
        if (tank->x == 0)
            tank->x = (int16_t)(++placed * spacing);
    }
    for (int seat = 0; seat < players; seat++)
        g->tanks[seat].x += (random_byte(&g->field) & 31) - 15;
}

static void place_tanks(Game *g) {
    const scorch_map *map = &g->setup.map;
    for (int seat = 0; seat < SCORCH_MAX_PLAYERS; seat++)
        g->tanks[seat].x = g->tanks[seat].y = 0;
    if (map->place_count == 0)
        place_at_random(g);
    else
        for (int seat = 0; seat < player_count(g); seat++)
            g->tanks[seat].x = map->places[seat];
}

/* Each tank gets a ledge of its own. */
static void generate_hills(Game *g) {
    bool ledges[SCORCH_WIDTH] = {false};
    for (int seat = 0; seat < player_count(g); seat++)
        ledges[g->tanks[seat].x] = true;
    terrain_generate(&g->field, g->mountain, ledges);
    for (Tank *tank = g->tanks; tank < g->tanks + player_count(g); tank++)
        tank->y = g->field.ground[tank->x];
}

/* A map's hills stay as they were made, and each tank stands on the highest column under it. */
static void copy_hills(Game *g) {
    memcpy(g->field.ground, g->setup.map.heights, SCORCH_WIDTH);
    for (Tank *tank = g->tanks; tank < g->tanks + player_count(g); tank++) {
        uint8_t peak = terrain_peak(&g->field, tank->x, tank->x + TANK_WIDTH - 1);
        tank->y = peak < BOTTOM_ROW ? peak : BOTTOM_ROW;
    }
}

void landscape_make(Game *g) {
    place_tanks(g);
    if (g->setup.map.has_heights)
        copy_hills(g);
    else
        generate_hills(g);
}

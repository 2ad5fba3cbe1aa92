/* Random set-ups, art and commands. */
#include <limits.h>
#include <stddef.h>
#include <string.h>

#include "stress.h"

static void fill(Dice *dice, void *bytes, size_t count) {
    for (uint8_t *byte = bytes; count-- > 0; byte++)
        *byte = (uint8_t)roll(dice);
}

static void random_options(Dice *dice, scorch_options *options, int players) {
    uint8_t *columns[] = {&options->cash,    &options->gravity,  &options->wind, &options->missiles,
                          &options->seppuku, &options->mountain, &options->walls};
    uint8_t *toggles[] = {&options->teams, &options->wind_each_turn, &options->fast_soil,
                          &options->random_mountains, &options->black_hole};
    for (size_t row = 0; row < sizeof columns / sizeof *columns; row++)
        *columns[row] = (uint8_t)below(dice, SCORCH_CHOICES);
    for (size_t row = 0; row < sizeof toggles / sizeof *toggles; row++)
        *toggles[row] = one_in(dice, 3);
    options->teams &= players == 4 || players == 6;
    if (one_in(dice, 20))
        options->rounds = (uint8_t)below(dice, options->teams ? 2 : SCORCH_CHOICES);
}

static int random_item(Dice *dice) {
    if (one_in(dice, 2))
        return below(dice, SCORCH_ITEMS);
    return PICK(dice, LONG_SCHLONG, HOVERCRAFT, LIQUID_DIRT, TON_OF_DIRT, NUCLEAR_WINTER);
}

static void random_player(Dice *dice, scorch_player *player, bool human) {
    player->level = (uint8_t)(human ? SCORCH_HUMAN : 1 + below(dice, SCORCH_UNKNOWN));
    player->shape = (uint8_t)below(dice, 3);
    player->port = (uint8_t)below(dice, 4);
    fill(dice, player->name, (size_t)below(dice, SCORCH_NAME_LENGTH + 1));
    bool has_everything = one_in(dice, human ? 2 : 20);
    memset(player->stock, has_everything ? SCORCH_MAX_STOCK : SCORCH_USUAL_STOCK, SCORCH_ITEMS);
    for (int count = below(dice, 8); count > 0; count--) {
        int item = random_item(dice);
        player->stock[item] = (uint8_t)PICK(dice, item == BABY_MISSILE, 1, 2, 9, SCORCH_MAX_STOCK);
    }
}

/* Either end as often as all that lies between. */
int random_between_ends(Dice *dice, int least, int most) {
    int between = least + below(dice, most - least + 1);
    return PICK(dice, least, most, between);
}

/* Plains, cliffs and spikes. */
void random_heights(Dice *dice, uint8_t *heights, int top) {
    int stretch = PICK(dice, 1, 3, 20, 100, 1000), height = 0;
    for (int x = 0; x < SCORCH_WIDTH; x++) {
        if (x == 0 || one_in(dice, stretch))
            height = random_between_ends(dice, top, SCORCH_HEIGHT);
        heights[x] = (uint8_t)height;
    }
}

/* Its places may come out too close together, which the core must refuse. */
static void random_map(Dice *dice, scorch_map *map, int players) {
    map->has_heights = !one_in(dice, 4);
    random_heights(dice, map->heights, SCORCH_MAP_TOP);
    map->place_count = (uint8_t)PICK(dice, 0, players, players);
    bool huddled = one_in(dice, 4);
    for (int seat = 0; seat < SCORCH_MAX_PLAYERS; seat++) {
        int x = random_between_ends(dice, SCORCH_FIRST_PLACE, SCORCH_LAST_PLACE);
        if (seat > 1)
            x = SCORCH_FIRST_PLACE + below(dice, SCORCH_LAST_PLACE);
        map->places[seat] =
            (int16_t)(huddled && seat > 0 ? map->places[seat - 1] + SCORCH_TANK_WIDTH : x);
    }
}

static void random_arsenal(Dice *dice, scorch_arsenal *arsenal) {
    int dearest = PICK(dice, 0, 300, UINT16_MAX);
    for (int item = 0; item < SCORCH_ITEMS; item++) {
        scorch_figures least, most, *figures = &arsenal->items[item];
        scorch_figure_limits(item, &least, &most);
        figures->price = (uint16_t)random_between_ends(dice, 0, most.price ? dearest : 0);
        figures->size = (uint16_t)random_between_ends(dice, least.size, most.size);
        figures->units = (uint8_t)random_between_ends(dice, least.units, most.units);
        figures->energy = (uint8_t)random_between_ends(dice, least.energy, most.energy);
    }
}

void random_setup(Dice *dice, scorch_setup *setup) {
    memset(setup, 0, sizeof *setup);
    scorch_original_arsenal(&setup->arsenal);
    setup->seed = roll(dice);
    setup->seed = setup->seed << 32 | roll(dice);
    setup->player_count = (uint8_t)PICK(dice, 2, 2, 2, 3, 3, 4, 5, 6);
    random_options(dice, &setup->options, setup->player_count);
    int humans_in_four = below(dice, 5);
    for (int seat = 0; seat < setup->player_count; seat++) {
        bool human = below(dice, 4) < humans_in_four;
        random_player(dice, &setup->players[seat], human);
    }
    if (one_in(dice, 2))
        random_map(dice, &setup->map, setup->player_count);
    if (one_in(dice, 2))
        random_arsenal(dice, &setup->arsenal);
}

void random_art(Dice *dice, scorch_art *art) {
    fill(dice, art, sizeof *art);
    if (one_in(dice, 4))
        memset(art->stencils, PICK(dice, 0, 0xff), sizeof art->stencils);
    for (int line = 0; line < SCORCH_LINES; line++)
        art->lines[line].length = (uint8_t)(1 + below(dice, SCORCH_MAX_LINE_LENGTH));
}

/* Spoils one byte, which the core must either refuse or play with. */
void scribble(Dice *dice, scorch_setup *setup, scorch_art *art) {
    uint8_t *bytes = (uint8_t *)setup;
    int offset = below(dice, one_in(dice, 2) ? (int)offsetof(scorch_setup, players[0].name)
                                             : (int)sizeof *setup);
    uint8_t *victim = one_in(dice, 4) ? &art->lines[offset % SCORCH_LINES].length : bytes + offset;
    *victim = (uint8_t)PICK(dice, 0, 1, 2, 4, 5, 7, 9, 64, 100, 254, 255);
}

Person random_person(Dice *dice) {
    Person person = {.favourites = {LONG_SCHLONG, HOVERCRAFT, LIQUID_DIRT}};
    if (one_in(dice, 4))
        return person;
    for (int i = 0; i < 3; i++)
        person.favourites[i] = random_item(dice);
    return person;
}

static Command any_command(Dice *dice, const Person *person) {
    int action = below(dice, SCORCH_TAKE_SEAT + 1);
    if (action == SCORCH_END_GAME && !one_in(dice, 2000))
        action = SCORCH_FIRE;
    if (one_in(dice, 4))
        action = PICK(dice, SCORCH_FIRE, SCORCH_OPEN_INVENTORY, SCORCH_ACTIVATE, SCORCH_BUY);
    if (action != SCORCH_BUY && action != SCORCH_ACTIVATE)
        return (Command){action, 0};
    int item = one_in(dice, 3) ? below(dice, SCORCH_ITEMS) : person->favourites[below(dice, 3)];
    return (Command){action, item};
}

static bool aims_flat(const scorch_tank *tank) {
    return tank->angle < 8 || tank->angle > 172;
}

Command legal_command(Dice *dice, Person *person, const scorch_game *game) {
    if (scorch_allows(game, SCORCH_TAKE_SEAT, 0) && one_in(dice, 500))
        return (Command){SCORCH_TAKE_SEAT, 0};
    if (scorch_allows(game, SCORCH_CONTINUE, 0) && !one_in(dice, 2000))
        return (Command){SCORCH_CONTINUE, 0};
    if (game->phase == SCORCH_PHASE_AIM && aims_flat(&game->tanks[game->mover]) && one_in(dice, 4))
        return (Command){PICK(dice, SCORCH_FIRE, SCORCH_FIRE, SCORCH_ANGLE_RIGHT_FAST), 0};
    while (person->repeats == 0 || !scorch_allows(game, person->held.action, person->held.item)) {
        int action = (person->held = any_command(dice, person)).action;
        if (action == SCORCH_HOVER_LEFT || action == SCORCH_HOVER_RIGHT)
            person->repeats = PICK(dice, 1, 9, 100, 100);
        else if (action >= SCORCH_ANGLE_LEFT && action <= SCORCH_FORCE_DOWN_FAST)
            person->repeats = PICK(dice, 1, 1, 1, 2, 3, 7, 36);
        else
            person->repeats = 1;
    }
    person->repeats--;
    return person->held;
}

Command wild_command(Dice *dice) {
    int action = one_in(dice, 2) ? below(dice, SCORCH_END_GAME)
                                 : PICK(dice, INT_MIN, -1, SCORCH_TAKE_SEAT + 1, 256, INT_MAX);
    int item = PICK(dice, INT_MIN, -1, 0, 1, SCORCH_ITEMS - 1, SCORCH_ITEMS, 256, INT_MAX);
    return (Command){action, item};
}

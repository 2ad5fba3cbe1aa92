#include "classic/setup.h"

#include <string.h>

#include "classic/landscape.h"
#include "classic/tank.h"
#include "engine/text.h"

enum { SHAPES = 3, COMPUTER_SHAPE = 3, PORTS = 4 };

static bool options_are_valid(const scorch_options *options, int players) {
    const uint8_t columns[] = {options->cash,     options->gravity,  options->wind,
                               options->rounds,   options->missiles, options->seppuku,
                               options->mountain, options->walls};
    for (int row = 0; row < COUNT_OF(columns); row++)
        if (columns[row] >= SCORCH_CHOICES)
            return false;
    return !options->teams || ((players == 4 || players == 6) && options->rounds <= 1);
}

static bool player_is_valid(const scorch_player *player) {
    for (int item = 0; item < SCORCH_ITEMS; item++)
        if (player->stock[item] > SCORCH_MAX_STOCK && player->stock[item] != SCORCH_USUAL_STOCK)
            return false;
    return player->level <= SCORCH_UNKNOWN && player->shape < SHAPES && player->port < PORTS &&
           player->stock[BABY_MISSILE] > 0;
}

bool setup_is_valid(const scorch_setup *setup, const scorch_art *art) {
    if (setup->player_count < 2 || setup->player_count > SCORCH_MAX_PLAYERS)
        return false;
    for (int seat = 0; seat < setup->player_count; seat++)
        if (!player_is_valid(&setup->players[seat]))
            return false;
    return options_are_valid(&setup->options, setup->player_count) && art_is_valid(art) &&
           arsenal_is_valid(&setup->arsenal) && map_is_valid(&setup->map, setup->player_count);
}

static void spell(uint8_t *name, const char *text) {
    for (int i = 0; i < SCORCH_NAME_LENGTH; i++)
        name[i] = *text ? screen_code(*text++) : 0;
}

static bool is_named(const uint8_t *name, const char *text) {
    uint8_t spelled[SCORCH_NAME_LENGTH];
    spell(spelled, text);
    return memcmp(name, spelled, sizeof spelled) == 0;
}

/* `MakeDefaultName` */
static void name_player(Game *g, int seat) {
    static const char *const levels[] = {"HUMAN",   "Moron",   "Shooter", "Poolsha", "Tosser",
                                         "Chooser", "Spoiler", "Cyborg",  "Unknown"};
    const scorch_player *player = &g->setup.players[seat];
    uint8_t *name = g->sides[seat].name;
    memcpy(name, player->name, SCORCH_NAME_LENGTH);
    if (is_named(name, "")) {
        spell(name, levels[player->level]);
        name[strlen(levels[player->level])] = screen_code((char)('1' + seat));
    }
}

static void seat_player(Game *g, int seat) {
    static const uint16_t cash[SCORCH_CHOICES] = {0, 200, 800, 1200, 2000};
    const scorch_player *player = &g->setup.players[seat];
    Tank *tank = &g->tanks[seat];
    tank->money = cash[g->setup.options.cash];
    tank->shape = player->level == SCORCH_HUMAN ? player->shape : COMPUTER_SHAPE;
    name_player(g, seat);
    if (is_named(g->sides[seat].name, "T.800")) /* `CheckTankCheat` */
        memset(tank->stock, SCORCH_MAX_STOCK, sizeof tank->stock);
    for (int item = 0; item < SCORCH_ITEMS; item++)
        if (player->stock[item] != SCORCH_USUAL_STOCK)
            tank->stock[item] = player->stock[item];
}

/* Wind and walls are chosen for each round. */
static void set_conditions(scorch_conditions *conditions, const scorch_options *options) {
    static const uint8_t pulls[SCORCH_CHOICES] = {10, 20, 25, 30, 40};
    static const uint8_t delays[SCORCH_CHOICES] = {255, 150, 75, 35, 1};
    conditions->gravity = pulls[options->gravity];
    conditions->delay = delays[options->missiles];
    conditions->fast_soil = options->fast_soil;
}

/* `Initialize` and `EnterPlayerNames` */
void setup_game(Game *g, const scorch_setup *setup, const scorch_art *art) {
    memset(g, 0, sizeof *g);
    g->setup = *setup;
    field_start(&g->field, setup->seed, art);
    set_conditions(&g->field.conditions, &setup->options);
    g->phase = SCORCH_PHASE_READY;
    g->round = 1;
    g->mountain = setup->options.mountain;
    for (int side = 0; side < SCORCH_SIDES; side++)
        g->order[side] = (uint8_t)side;
    spell(g->sides[SCORCH_MAX_PLAYERS].name, "A-Team");
    spell(g->sides[SCORCH_MAX_PLAYERS + 1].name, "B-Team");
    for (int seat = 0; seat < SCORCH_MAX_PLAYERS; seat++) {
        Tank *tank = &g->tanks[seat];
        tank->shape = (uint8_t)(seat % SHAPES);
        tank->barrel_length = STANDARD_BARREL;
        tank->standing = true;
        tank->stock[BABY_MISSILE] = tank->stock[WHITE_FLAG] = SCORCH_MAX_STOCK;
        if (seat < player_count(g))
            seat_player(g, seat);
    }
}

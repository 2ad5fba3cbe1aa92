#include "setup.h"

#include <string.h>

#include "tank.h"
#include "text.h"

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
    for (int line = 0; line < SCORCH_LINES; line++)
        if (art->lines[line].length < 1 || art->lines[line].length > SCORCH_MAX_LINE_LENGTH)
            return false;
    return options_are_valid(&setup->options, setup->player_count);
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
static void name_player(Match *m, int seat) {
    static const char *const levels[] = {"HUMAN",   "Moron",   "Shooter", "Poolsha", "Tosser",
                                         "Chooser", "Spoiler", "Cyborg",  "Unknown"};
    const scorch_player *player = &m->setup.players[seat];
    uint8_t *name = m->sides[seat].name;
    memcpy(name, player->name, SCORCH_NAME_LENGTH);
    if (is_named(name, "")) {
        spell(name, levels[player->level]);
        name[strlen(levels[player->level])] = screen_code((char)('1' + seat));
    }
}

static void seat_player(Match *m, int seat) {
    static const uint16_t cash[SCORCH_CHOICES] = {0, 200, 800, 1200, 2000};
    const scorch_player *player = &m->setup.players[seat];
    Tank *tank = &m->tanks[seat];
    tank->money = cash[m->setup.options.cash];
    tank->shape = player->level == SCORCH_HUMAN ? player->shape : COMPUTER_SHAPE;
    name_player(m, seat);
    if (is_named(m->sides[seat].name, "T.800")) /* `CheckTankCheat` */
        memset(tank->stock, SCORCH_MAX_STOCK, sizeof tank->stock);
    for (int item = 0; item < SCORCH_ITEMS; item++)
        if (player->stock[item] != SCORCH_USUAL_STOCK)
            tank->stock[item] = player->stock[item];
}

/* `Initialize` and `EnterPlayerNames` */
void setup_match(Match *m, const scorch_setup *setup, const scorch_art *art) {
    memset(m, 0, sizeof *m);
    m->setup = *setup;
    m->art = *art;
    m->random_state = setup->seed;
    m->phase = SCORCH_PHASE_READY;
    m->round = 1;
    m->mountain = setup->options.mountain;
    for (int dot = 0; dot < COUNT_OF(m->dots); dot++)
        m->dots[dot].covered = 0xff;
    for (int side = 0; side < SCORCH_SIDES; side++)
        m->order[side] = (uint8_t)side;
    spell(m->sides[SCORCH_MAX_PLAYERS].name, "A-Team");
    spell(m->sides[SCORCH_MAX_PLAYERS + 1].name, "B-Team");
    for (int seat = 0; seat < SCORCH_MAX_PLAYERS; seat++) {
        Tank *tank = &m->tanks[seat];
        tank->shape = (uint8_t)(seat % SHAPES);
        tank->barrel_length = STANDARD_BARREL;
        tank->standing = true;
        tank->stock[BABY_MISSILE] = tank->stock[WHITE_FLAG] = SCORCH_MAX_STOCK;
        if (seat < player_count(m))
            seat_player(m, seat);
    }
}

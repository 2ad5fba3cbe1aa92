#include "classic/status.h"

#include <stdlib.h>
#include <string.h>

#include "classic/items.h"
#include "engine/heading.h"
#include "engine/text.h"

/* Where each field starts. */
enum {
    AT_NAME = 7,
    AT_CONTROLLER = 16,
    AT_WEAPON_SYMBOL = 19,
    AT_WEAPON_STOCK = 21,
    AT_WEAPON_NAME = 24,
    AT_ENERGY = 48,
    AT_SHIELD = 50,
    AT_ANGLE = 62,
    AT_FORCE = 75,
    AT_ROUND = 87,
    AT_WIND = 97,
    AT_AUTO_DEFENCE = 101,
    AT_DEFENCE = 102,
};

enum { BLANK = 0, JOYSTICK = 0x0a, COMPUTER = 0x5e, LEFT_ARROW = 0x7e, RIGHT_ARROW = 0x7f };
enum { ITEM_NAME_LENGTH = 16 };

static void put(Game *g, int at, int code) {
    screen_put(&g->field, &g->field.screen.status[at], code);
}

static void put_text(Game *g, int at, const char *text, int width) {
    for (int i = 0; i < width; i++)
        put(g, at + i, *text ? screen_code(*text++) : BLANK);
}

/* `displaybyte` and `displaydec5` */
void status_format_number(Game *g, uint8_t *codes, int digits, unsigned value) {
    clock_spend(&g->field, (uint32_t)digits * (digits > 2 ? COST_LONG_DIGIT : COST_DIGIT));
    if (digits == 2)
        value %= 100;
    for (int i = digits - 1; i >= 0; i--, value /= 10)
        codes[i] = value == 0 && i < digits - 1 ? BLANK : screen_code((char)('0' + value % 10));
}

static void put_number(Game *g, int at, int digits, unsigned value) {
    uint8_t codes[5];
    status_format_number(g, codes, digits, value);
    for (int i = 0; i < digits; i++)
        put(g, at + i, codes[i]);
}

/* Two digits between arrows, of which the one on the side of `sign` shows. */
static void put_pointing_number(Game *g, int at, int sign, unsigned value) {
    put(g, at, sign < 0 ? LEFT_ARROW : BLANK);
    put(g, at + 3, sign > 0 ? RIGHT_ARROW : BLANK);
    put_number(g, at + 1, 2, value);
}

/* `DisplayWeaponName`, which finds a name by reading through all those before it. */
static void put_item_name(Game *g, int at, int item) {
    for (int earlier = 0; earlier < item; earlier++)
        clock_spend(&g->field, (uint32_t)strlen(scorch_items[earlier].name) * COST_NAME_SEARCH);
    put_text(g, at, scorch_items[item].name, ITEM_NAME_LENGTH);
}

static void put_brackets(Game *g, int open, int close, bool shown) {
    put(g, open, shown ? screen_code('(') : BLANK);
    put(g, close, shown ? screen_code(')') : BLANK);
}

void status_reset(Game *g) {
    clock_spend_in_the_dark(&g->field, SCORCH_STATUS_BYTES * COST_COPY_BYTE);
    put_text(g, 0, "Player:", SCORCH_ROW_BYTES);
    put(g, AT_CONTROLLER, JOYSTICK);
    put_text(g, SCORCH_ROW_BYTES, "Energy:        Angle:        Force:", SCORCH_ROW_BYTES);
    put_text(g, 2 * SCORCH_ROW_BYTES, "Round:     Wind:", SCORCH_ROW_BYTES);
}

/* `TankStatusColoursTable` */
void status_set_colour(Game *g, const Tank *tank, bool by_team) {
    static const uint8_t of_player[] = {0x74, 0xc4, 0x24, 0xe4, 0x54, 0x94};
    static const uint8_t of_team[] = {0x24, 0x74};
    int seat = seat_of(g, tank);
    screen_put(&g->field, &g->field.screen.status_paper,
               by_team ? of_team[team_of(seat)] : of_player[seat]);
}

/* `PutTankNameOnScreen`. The joystick's number is that of whoever last had the controls: a spy's
 * own, and for the first frame of a turn that of the person before. */
void status_show_player(Game *g, const Tank *tank) {
    int seat = seat_of(g, tank), level = level_of(g, tank);
    const char *title = !g->setup.options.teams ? "Player" : team_of(seat) ? "B-Team" : "A-Team";
    put_text(g, 0, title, (int)strlen(title));
    for (int i = 0; i < SCORCH_NAME_LENGTH; i++)
        put(g, AT_NAME + i, g->sides[seat].name[i]);
    bool human = level == SCORCH_HUMAN;
    put(g, AT_CONTROLLER, human ? JOYSTICK : COMPUTER);
    put(g, AT_CONTROLLER + 1, screen_code('0') + (human ? g->joystick + 1 : level));
    status_show_figures(g, tank);
}

static void show_defence(Game *g, const Tank *tank) {
    bool defended = tank->defence != NO_DEFENCE;
    put(g, AT_AUTO_DEFENCE, tank->auto_defence ? COMPUTER : BLANK);
    if (defended)
        put_item_name(g, AT_DEFENCE + 1, tank->defence);
    else
        put_text(g, AT_DEFENCE + 1, "", ITEM_NAME_LENGTH);
    put_brackets(g, AT_DEFENCE, AT_DEFENCE + ITEM_NAME_LENGTH + 1, defended);
}

static void show_energy(Game *g, const Tank *tank) {
    bool charged = tank->defence != NO_DEFENCE && tank->shield > 0;
    put_number(g, AT_ENERGY, 2, tank->energy);
    if (charged)
        put_number(g, AT_SHIELD + 1, 2, tank->shield);
    else
        put_text(g, AT_SHIELD + 1, "", 2);
    put_brackets(g, AT_SHIELD, AT_SHIELD + 3, charged);
}

/* `DisplayStatus` */
void status_show_figures(Game *g, const Tank *tank) {
    clock_spend(&g->field, COST_STATUS);
    put(g, AT_WEAPON_SYMBOL, scorch_items[tank->weapon].symbol);
    put_number(g, AT_WEAPON_STOCK, 2, tank->stock[tank->weapon]);
    put_item_name(g, AT_WEAPON_NAME, tank->weapon);
    show_defence(g, tank);
    show_energy(g, tank);
    put_pointing_number(g, AT_WIND, g->field.conditions.wind,
                        (unsigned)abs(g->field.conditions.wind) / 16);
    put_number(g, AT_ROUND, 2, g->round);
    put_number(g, AT_FORCE, 5, tank->force);
    status_show_angle(g, tank);
}

/* `displayAngle`: degrees above the nearer horizon. */
void status_show_angle(Game *g, const Tank *tank) {
    uint8_t elevation = (uint8_t)(tank->angle > ANGLE_UP ? ANGLE_LEFT - tank->angle : tank->angle);
    put_pointing_number(g, AT_ANGLE, ANGLE_UP - tank->angle, elevation);
}
